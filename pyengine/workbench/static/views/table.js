// The screen of the table.
import { filePicker, icon, report, select, toggle } from "../core/controls.js";
import { button, h } from "../core/dom.js";
import { set, state } from "../core/state.js";
import { listOf } from "../core/tree.js";
import { wordingSelect } from "../core/wordings.js";
import { keyName, message, say } from "../core/words.js";
import { adder } from "../table/adder.js";
import { aimBar } from "../table/aim.js";
import { closeDrawer, drawer, openDrawer } from "../table/drawer.js";
import { felt } from "../table/felt.js";
import { copyLink, exportPage, openFiles, saveFile } from "../table/sharing.js";
import { brief, nextEvent, showStep, story } from "../table/story.js";
import {
  about,
  change,
  edit,
  events,
  future,
  moment,
  past,
  playUnder,
  redo,
  shownTitle,
  step,
  title,
  undo,
  valueAt,
  wording,
} from "../table/table.js";

function toolbar() {
  const { titles, index } = state.sheet;
  const retitle = ({ target }) =>
    edit(target.value.trim() ? { path: ["title"], set: target.value.trim() } : { path: ["title"], remove: true });
  const turnTo = (place) => (
    change({ index: Number(place), picks: [], untouched: state.table.untouched }),
    set({ step: null }),
    edit()
  );
  const scenarios = titles.map((text, place) => ({
    value: String(place),
    text: `${place + 1}/${titles.length} · ${shownTitle(text)}`,
  }));
  return h(
    ".toolbar",
    null,
    h(
      "h1",
      null,
      h("span.unseen", null, shownTitle(title())),
      h("input", { value: title(), placeholder: say("untitled"), "aria-label": keyName("title"), onchange: retitle }),
    ),
    scenarios.length > 0 &&
      select(scenarios, String(index), turnTo, { "aria-label": say("which"), class: { which: true } }),
    h(
      ".row",
      null,
      icon("↶", say("undo"), undo, { "aria-disabled": !past.length }),
      icon("↷", say("redo"), redo, { "aria-disabled": !future.length }),
      filePicker(say("open"), openFiles),
      button(say("save"), saveFile),
      button(say("export"), exportPage),
      button(say("link.title"), copyLink),
    ),
  );
}

function lenses() {
  const panel = (kind, label) =>
    toggle(label, state.drawer?.kind === kind, () =>
      state.drawer?.kind === kind ? closeDrawer() : openDrawer({ kind }),
    );
  const readings = listOf(valueAt(["readings"])).length;
  return h(
    ".lenses",
    null,
    h(
      ".segments",
      null,
      panel("setup", say("setup")),
      panel("yaml", "YAML"),
      toggle(say("graph"), state.graph, () => set({ graph: !state.graph })),
    ),
    h(
      ".row",
      null,
      wordingSelect(wording(), playUnder, { "aria-label": keyName("edition") }),
      panel("readings", say("readings.title") + (readings ? ` (${readings})` : "")),
    ),
  );
}

function timeline() {
  const [place, last] = [step(), events().length];
  const caption = place
    ? [`${place}/${last}`, moment()?.heading.text].filter(Boolean).join(" · ")
    : message("html.steps.start");
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    value: place,
    "aria-label": say("timeline.title"),
    "aria-valuetext": caption,
    oninput: (event) => showStep(Number(event.target.value)),
  });
  return (
    last > 0 &&
    h(
      ".scrubber",
      null,
      icon("‹", say("timeline.back"), () => showStep(place - 1), { "aria-disabled": !place }),
      slider,
      icon("›", say("timeline.on"), () => showStep(place + 1), { "aria-disabled": place === last }),
      h("span", null, caption),
    )
  );
}

export function tableView() {
  const side = drawer();
  const graph = state.graph && h("section.control-graph", null, report(about("graph", { step: step() })));
  const stage = h(
    ".stage",
    null,
    adder(),
    h(".transport", null, timeline(), nextEvent()),
    aimBar(),
    brief(),
    graph,
    felt(),
  );
  return [
    toolbar(),
    lenses(),
    h(".desk", { class: { [`with-${state.drawer?.kind}`]: side, "with-drawer": side } }, side, stage, story()),
  ];
}
