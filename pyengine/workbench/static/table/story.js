// The answer: each event with what follows from it, the open choices, and what it all rests on.
import { faultList, faultText, icon, toggle, waiting } from "../core/controls.js";
import { chooser } from "../core/dialog.js";
import { button, h } from "../core/dom.js";
import { shapeOf, starter, wordsOf } from "../core/form.js";
import { askAgain } from "../core/server.js";
import { set, state } from "../core/state.js";
import { flow, isMapping, wordOf } from "../core/tree.js";
import { capital, message, optionName, say } from "../core/words.js";
import { openAt, openDrawer, switchReading } from "./drawer.js";
import { abridged, firstLines, numbered, sentence } from "./lines.js";
import { about, addEvent, answer, change, edit, events, isBehind, moment, step } from "./table.js";
import { causes } from "./why.js";

const BRIEF = 5; // lines
const unfolded = new Set();
let asked = null; // the line whose causes are shown, with the answer that it belongs to

export const showStep = (place) => set({ step: place < events().length ? Math.max(place, 0) : null });

function line(told, place) {
  const { number } = told;
  const props = { key: number, style: `--depth:${told.depth}` };
  if (told.isRest)
    return h(
      "p.line",
      props,
      button(told.text, () => (unfolded.add(place), set()), { class: { link: true } }),
    );
  if (!told.about) return h("p.line", props, sentence(told));
  const open = asked?.key === answer().key && asked.place === place && asked.number === number;
  const ask = () => {
    asked = open ? null : { key: answer().key, place, number };
    askAgain((_, path) => path === "causes");
    showStep(place);
  };
  const whyNot = (instead) => (showStep(place), openDrawer({ kind: "why", name: told.about, instead }));
  return h(
    ".line",
    props,
    button([sentence(told), " ", h("span.why", null, message("html.steps.why"))], ask, { "aria-expanded": open }),
    open && h(".reason", null, causes(about("causes", { step: place, line: number }), whyNot)),
  );
}

function tools(place) {
  const path = ["events", place - 1];
  const named = (key) => `${say(key)}: ${message("html.steps.event", { number: place })}`;
  return h(
    ".tools",
    null,
    icon("✎", named("form.edit"), () => openAt({ path })),
    place > 1 && icon("↑", named("form.earlier"), () => (edit({ path, move: -1 }), set({ drawer: null }))),
    icon(
      "×",
      named("form.remove"),
      () => (edit({ path, remove: true }), state.drawer?.kind === "event" && set({ drawer: null })),
    ),
  );
}

// Only the story scrolls, and not the page.
function bringIntoView(marker) {
  queueMicrotask(() => {
    const [item, box] = [marker.closest("li"), marker.closest(".told-so")];
    if (!box) return;
    const [inner, outer] = [item, box].map((element) => element.getBoundingClientRect());
    box.scrollTop += Math.min(inner.top - outer.top, Math.max(inner.bottom - outer.bottom, 0));
  });
}

function event({ heading, lines, faults }, place) {
  const shown = unfolded.has(place) ? numbered(lines) : abridged(numbered(lines));
  const label = [h("i", null, place), h("span", null, sentence(heading))];
  return h(
    "li",
    { key: place, class: { shown: place === step(), later: place > step(), faulty: faults?.length } },
    place === step() && h(".marker", { key: answer().busy ? "" : answer().key, mounted: bringIntoView }),
    h(
      ".event",
      null,
      button(label, () => showStep(place), { "aria-current": place === step() && "step" }),
      place > 0 && tools(place),
    ),
    shown.map((told) => line(told, place)),
    faults?.map((fault) => h("p.fault", null, fault.message)),
  );
}

function asWritten() {
  const written = (one, place) => ({
    heading: {
      text: [optionName(wordOf(one)), isMapping(one) && one[wordOf(one)] && flow(one[wordOf(one)])]
        .filter(Boolean)
        .join(": "),
    },
    lines: [],
    faults: answer().faults?.filter(({ path }) => path[0] === "events" && path[1] === place),
  });
  return [{ heading: { text: message("html.steps.start") }, lines: [] }, ...events().map(written)];
}

function choices(offered) {
  const pick = (choice, value) => {
    const others = state.table.picks.filter(([one]) => JSON.stringify(one) !== JSON.stringify(choice));
    change({ picks: value === null ? others : [...others, [choice, value]] });
  };
  const row = ({ choice, options, picked }) =>
    h(
      ".chips",
      null,
      toggle(say("choices.all"), picked === null, () => pick(choice, null)),
      options.map(({ value, text }) => toggle(text, value === picked, () => pick(choice, value))),
    );
  const partial = offered.some((one) => one.picked !== null) && h("p.quiet", null, say("choices.picked"));
  return (
    offered.length > 0 && h("section.choices", null, h("h3", null, say("choices.title")), offered.map(row), partial)
  );
}

function caveats({ notes, readings }) {
  const reading = ({ says, other, switch: name }) =>
    h(
      "li",
      null,
      says,
      " ",
      name && button(say("readings.switch"), () => switchReading(name), { class: { link: true }, title: other }),
    );
  const items = [notes.map((note) => h("li", null, note)), readings.map(reading)].flat();
  return (
    items.length > 0 &&
    h("section.caveats", null, h("h3", null, message("reports.notes.heading")), h("ul.plain", null, items))
  );
}

function warnings({ unplayed }) {
  const list = (lines) =>
    h(
      "ul.plain",
      null,
      lines.map((text) => h("li", null, text)),
    );
  const [first, rest] = unplayed.length > 4 ? [unplayed.slice(0, 3), unplayed.slice(3)] : [unplayed, []];
  const more =
    rest.length > 0 &&
    h("details.rest", null, h("summary", null, message("reports.run.more", { count: rest.length })), list(rest));
  return (
    first.length > 0 &&
    h(
      "section.caveats.unplayed-cards",
      null,
      h("h3", null, message("play_cards.unplayed.heading")),
      list(first),
      more,
      h("small", null, say("by_hand")),
    )
  );
}

export function nextEvent() {
  const shape = shapeOf(state.catalogue.vocabulary.event);
  const other = async (word) => {
    const place = await addEvent(starter(shape.options, word));
    if (place !== false && shape.options[word].shape) openAt({ path: ["events", place] });
  };
  return h(
    ".row.next",
    null,
    button(say("next.resolve"), () => addEvent({ resolve: "top" })),
    button(say("next.resolve_all"), () => addEvent({ resolve: "all" })),
    button(say("next.end_turn"), () => addEvent("end_turn")),
    chooser(say("next.other"), () => wordsOf(shape), other),
  );
}

export function story() {
  const slot = answer();
  const { data } = slot;
  const fault = (one) =>
    slot.offline
      ? one.message
      : button(one.path.length ? one.message : faultText(one), () => openAt(one), { class: { link: true } });
  const pinned = [
    faultList(slot, fault),
    ...(data ? [warnings(data), caveats(data), choices(data.choices)] : []),
  ].filter(Boolean);
  const rule = ([number, says]) => h("p", null, h("span.rule", null, number), " ", says);
  return h(
    "section.answer",
    { "aria-labelledby": "answer-title", "aria-busy": isBehind() },
    h(
      ".head",
      null,
      h("h2", { id: "answer-title" }, capital(message("reports.run.story"))),
      slot.busy ? waiting() : data && h("span.quiet", null, data.edition),
    ),
    pinned.length > 0 && h(".pinned", { tabindex: 0 }, pinned),
    h(
      ".told-so",
      null,
      h("ol.events", null, (data?.steps ?? asWritten()).map(event)),
      !events().length && h("p.hint", null, say("hint")),
      data?.rules.length > 0 &&
        h("details.fold.cited", null, h("summary", null, message("reports.notes.rules")), data.rules.map(rule)),
      data?.data.map((text) => h("p.quiet", null, text)),
    ),
  );
}

// On a narrow screen the story is below the table, so the lines of the event shown stand above it too.
export function brief() {
  const { data, faults } = answer();
  const lines = moment()?.lines ?? [];
  const hedged = data && [data.unplayed, data.notes, data.readings, data.choices].some((list) => list.length);
  const jump = () => document.querySelector(".answer").scrollIntoView();
  return (
    (faults || hedged || lines.length > 0) &&
    h(
      ".brief.panel",
      { class: { hedged } },
      faults ? h("p.fault", null, faults[0].message) : firstLines(lines, BRIEF),
      button(`${say(hedged ? "whole_story_notes" : "whole_story")} ↓`, jump, { class: { link: true } }),
    )
  );
}
