// How much of a real card is modelled.
import { h } from "../core/dom.js";
import { entryOf } from "../core/tree.js";
import { say } from "../core/words.js";
import { answer } from "./table.js";

export const cardOf = (name) => entryOf(answer().data?.cards, name);

export function coverage(name) {
  const card = cardOf(name);
  return card && h(`span.coverage.${card.status}`, null, say(`card.${card.status}`));
}

export function abilities(name) {
  const card = cardOf(name);
  const ability = (one) => h("li", null, h(`span.coverage.${one.status}`, null, say(`card.${one.status}`)), " ", one.text ?? say(`card.kind.${one.kind}`));
  return card?.abilities.length > 0 && h("section", null, h("h3", null, card.name), h("ol.abilities", null, card.abilities.map(ability)));
}
