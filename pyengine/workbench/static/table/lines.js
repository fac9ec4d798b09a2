// The lines of a story.
import { h } from "../core/dom.js";
import { say } from "../core/words.js";

const LONG_RUN = 6;
const KEPT = 3;

export const sentence = (line) => [
  h("span.says", null, line.text),
  " ",
  line.rules && h("span.rule", { class: { assumed: line.assumed } }, line.rules),
];

export const numbered = (lines) => lines.map((line, place) => ({ ...line, number: place + 1 }));

// Of many like changes only the first few are told, so that the one that is unlike them is seen.
export function abridged(lines) {
  const alike = Map.groupBy(lines, (line) => line.kind);
  return lines.flatMap((line) => {
    const run = line.kind ? alike.get(line.kind) : [];
    const place = run.length > LONG_RUN ? run.indexOf(line) : 0;
    const rest = {
      text: say("likewise", { count: run.length - KEPT }),
      depth: line.depth,
      number: line.number,
      isRest: true,
    };
    return place < KEPT ? [line] : place === KEPT ? [rest] : [];
  });
}

export function firstLines(lines, most) {
  const told = abridged(lines);
  const shown = told.length > most ? [...told.slice(0, most), { text: "…", depth: 0 }] : told;
  return shown.map((line) => h("p.line", { style: `--depth:${line.depth}` }, sentence(line)));
}
