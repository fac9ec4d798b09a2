// The first screen: the examples, and the user's own tables.
import { filePicker, icon } from "../core/controls.js";
import { confirmed } from "../core/dialog.js";
import { button, h } from "../core/dom.js";
import { forget, keptOf } from "../core/kept.js";
import { set, state } from "../core/state.js";
import { message, say } from "../core/words.js";
import { openFiles } from "../table/sharing.js";
import { openTable, shownTitle } from "../table/table.js";

const FIRST = ["bribery", "mind-control", "act-of-treason", "orphan", "choices", "two-headed-giant"];
const EXPECTATION = /^expect(_under)?:.*(\n[ \t].*)*\n?/gm; // it would be wrong after the first edit
let filter = "";

export const newTable = (view) => openTable({ text: "players: [Alex, Bianca, Carlos, Dana]\n", untouched: true }, view);

function example(one) {
  const open = () => openTable({ text: one.text.replace(EXPECTATION, ""), untouched: true });
  return h(
    "li",
    { key: one.name },
    button([h("b", { lang: "en" }, one.title), h("small", null, one.name)], open, { class: { tile: true } }),
  );
}

function own(table) {
  const name = shownTitle(table.title);
  const when = new Date(table.saved).toLocaleString(state.lang, { dateStyle: "medium", timeStyle: "short" });
  const remove = () => {
    forget(table.key);
    if (state.table?.key === table.key) set({ table: null, sheet: null });
  };
  return h(
    "li",
    { key: table.key },
    button(
      [h("b", null, name), h("small", null, table.players?.join(", ")), h("small", null, when)],
      () => openTable(table),
      { class: { tile: true } },
    ),
    icon("×", `${say("delete")}: ${name}`, () => confirmed(say("delete_for_good", { name }), say("delete"), remove)),
  );
}

export function startView() {
  const words = filter.toLowerCase().split(/\s+/);
  const fitting = state.catalogue.examples.filter((one) =>
    words.every((word) => `${one.name} ${one.text}`.toLowerCase().includes(word)),
  );
  const rank = (one) => (FIRST.includes(one.name) ? FIRST.indexOf(one.name) : FIRST.length);
  const of = (kind) =>
    fitting
      .filter((one) => one.kind === kind)
      .sort((one, other) => rank(one) - rank(other))
      .map(example);
  const section = (key, tiles) =>
    tiles.length > 0 && h("section", { key }, h("h2", null, say(`start.${key}`)), h("ul.tiles", null, tiles));
  const [examples, cases] = [of("scenario"), of("case")];
  const search = {
    type: "search",
    value: filter,
    placeholder: say("start.filter"),
    "aria-label": say("start.filter"),
    oninput: (event) => ((filter = event.target.value), set()),
  };
  return [
    h(
      ".hero",
      null,
      h("h1", null, say("start.title")),
      h("p", null, say("start.about")),
      h(
        ".row",
        null,
        button(say("start.new"), () => newTable(), { class: { primary: true } }),
        filePicker(say("start.open"), openFiles),
        h("input", search),
      ),
    ),
    !filter &&
      section(
        "yours",
        keptOf("table")
          .filter((one) => !one.untouched)
          .map(own),
      ),
    section("examples", examples),
    section("cases", cases),
    !examples.length && !cases.length && h("p.hint", null, say("start.none")),
    h("p.quiet.small-print", null, message("html.footer"), " ", h("a", { href: "/openapi.json" }, "OpenAPI")),
  ];
}
