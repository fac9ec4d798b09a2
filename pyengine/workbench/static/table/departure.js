// What a player's leaving would do, at the moment shown.
import { faultList, waiting } from "../core/controls.js";
import { h } from "../core/dom.js";
import { entryOf } from "../core/tree.js";
import { say } from "../core/words.js";
import { firstLines } from "./lines.js";
import { about, step } from "./table.js";

const MOST_LINES = 14;

const departures = () => about("departures", { step: step() });

export const touchedBy = (player) => (!departures().busy && entryOf(departures().data?.players, player)?.touched) || [];

export function departure(player) {
  const slot = departures();
  const found = entryOf(slot.data?.players, player);
  const told = () => [
    firstLines(found.lines, MOST_LINES),
    found.notes.length > 0 &&
      h(
        ".caveats",
        null,
        found.notes.slice(0, 3).map((note) => h("p", null, note)),
        found.notes.length > 3 && say("departure.more", { count: found.notes.length - 3 }),
      ),
  ];
  const content = slot.busy
    ? waiting()
    : (faultList(slot) ?? (found ? told() : h("p.quiet", null, say("departure.gone"))));
  return h("section.departure", null, h("h3", null, say("departure.title", { player })), content);
}
