// The open table under two wordings, or under every one.
import { labelled, report, toggle } from "../core/controls.js";
import { h } from "../core/dom.js";
import { set, state } from "../core/state.js";
import { spelt, stamp, wordingSelect } from "../core/wordings.js";
import { say } from "../core/words.js";
import { readingBoxes } from "../table/drawer.js";
import { about, shownTitle, title, wording } from "../table/table.js";

export const sides = { one: { readings: [] }, other: { readings: [] }, history: false };

const chosen = (side) => sides[side].wording ?? (side === "other" ? wording() : state.catalogue.editions[0].name);

export function side(label, given, value, change) {
  const flip = (name) => {
    given.readings = given.readings.includes(name)
      ? given.readings.filter((one) => one !== name)
      : [...given.readings, name];
    set();
  };
  const count = given.readings.length ? ` (${given.readings.length})` : "";
  return h(
    ".panel",
    { key: label },
    labelled(
      label,
      wordingSelect(value, (wanted) => (change(wanted), set())),
    ),
    h("details.fold", null, h("summary", null, say("readings.title") + count), readingBoxes(given.readings, flip)),
  );
}

function pair() {
  const names = ["one", "other"];
  const given = async (name) => [name, { of: await spelt(chosen(name)), readings: sides[name].readings }];
  const slot = about(
    "side_by_side",
    names.map((name) => [stamp(chosen(name)), sides[name].readings]),
    async () => Object.fromEntries(await Promise.all(names.map(given))),
  );
  const choice = (name) =>
    side(say(`wordings.${name}`), sides[name], chosen(name), (wanted) => (sides[name].wording = wanted));
  return [h(".columns", null, names.map(choice)), report(slot)];
}

export function wordingsView() {
  const tab = (history, key) => toggle(say(key), sides.history === history, () => ((sides.history = history), set()));
  return [
    h("h1", null, say("wordings.title", { title: shownTitle(title()) })),
    h(".segments", null, tab(false, "wordings.pair"), tab(true, "wordings.history")),
    sides.history ? h(".history", null, report(about("history"))) : pair(),
  ];
}
