// How much of a real card is modelled.
import { h } from "../core/dom.js";
import { entryOf } from "../core/tree.js";
import { capital, say } from "../core/words.js";
import { answer } from "./table.js";

export const cardOf = (name) => entryOf(answer().data?.cards, name);

export function coverage(name) {
  const card = cardOf(name);
  const text = card && say(`card.${card.status}`);
  return card && h(`span.coverage.${card.status}`, { title: text }, h("span.usual", null, text));
}

export function abilities(name) {
  const card = cardOf(name);
  const ability = (one) =>
    h(
      "li",
      null,
      one.text ?? capital(say(`card.kind.${one.kind}`)),
      " ",
      h(`span.coverage.${one.status}`, null, say(`card.${one.status}`)),
    );
  return (
    card?.abilities.length > 0 &&
    h("section", null, h("h3", null, card.name), h("ol.abilities", null, card.abilities.map(ability)))
  );
}
