// The message catalogues, which the server hands over in the user's language.
import { state } from "./state.js";

export const LANGUAGES = { en: "English", es: "Español", fr: "Français", ja: "日本語" };

const spaced = (word) => word.replaceAll("_", " ");
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function message(key, values = {}) {
  return state.catalogue.messages[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export const say = (key, values) => message(`workbench.${key}`, values);

// A word that has been added to the vocabulary and not yet to the catalogues goes by its name.
function firstOf(prefixes, word) {
  const { messages } = state.catalogue;
  return prefixes.map((prefix) => messages[`${prefix}.${word}`]).find(Boolean) ?? spaced(word);
}

const VALUES = ["zone", "step", "kind", "variant", "option", "keyword"].map((table) => `story.value.${table}`);
const WORDS = [...VALUES, "forms.word", "story.description", "story.value", "story.table"];

export const keyName = (word) => capital(firstOf(["forms.key", "story.table", "forms.event"], word));
export const optionName = (word) =>
  capital(firstOf(["forms.event", "reports.board.trigger.when", "forms.key", ...WORDS], word).replace(/\{\w+\}/, "…"));
export const wordName = (word) =>
  firstOf([...WORDS, "forms.key", "reports.board.trigger.when"], word).replace(/\{\w+\}/, "…");
export const clauseName = (word) => capital(firstOf(["story.clause"], word));
