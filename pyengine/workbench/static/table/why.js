// Why, and why not.
import { faultList, toggle, waiting } from "../core/controls.js";
import { button, h } from "../core/dom.js";
import { set } from "../core/state.js";
import { capital, say } from "../core/words.js";
import { about, step } from "./table.js";

export function causes(slot, pick, chosen) {
  if (slot.faults) return faultList(slot);
  if (!slot.data) return waiting();
  const { question, says, html, others } = slot.data;
  const row = ({ table, options }) =>
    h(
      ".chips",
      { role: "group", "aria-label": table },
      h("span", null, capital(table)),
      options.map(({ value, text }) => toggle(text, value === chosen, () => pick(value === chosen ? null : value))),
    );
  return h(
    ".because",
    { "aria-busy": slot.busy },
    question && h("h3", null, question),
    says.map((text) => h("p.quiet", null, text)),
    h(".tree", { html }),
    others.length > 0 && h(".why-not", null, h("b", null, say("why.not")), others.map(row)),
  );
}

export function explanation(drawer) {
  const { name, instead, full } = drawer;
  const slot = about("explanation", { name, instead, full, step: step() });
  const ask = (more) => set({ drawer: { ...drawer, ...more } });
  return [
    h("p.quiet", null, step() ? say("why.after", { number: step() }) : say("why.at_start")),
    causes(slot, (value) => ask({ instead: value }), instead),
    slot.data?.more && !full && button(say("why.full"), () => ask({ full: true })),
  ];
}
