// A wording goes by a bundled name, or by the key of a house rule or a text that the user keeps.
import { select } from "./controls.js";
import { keptOf } from "./kept.js";
import { ask } from "./server.js";
import { state } from "./state.js";
import { say } from "./words.js";

const files = new Map();

export const isOwn = (wording) => Object.hasOwn(state.kept, wording ?? "");
export const nameOf = (wording) => (isOwn(wording) ? state.kept[wording].name : wording);

// It changes whenever the wording does.
export const stamp = (wording) => [wording, state.kept[wording]?.saved];

export async function fileOf(text) {
  const { file } = state.kept[text];
  if (!files.get(file)?.data) files.set(file, await ask("GET", `kept/${file}`));
  return files.get(file);
}

// As a request gives it.
export async function spelt(wording) {
  if (!isOwn(wording)) return wording;
  const { manifest, asp, name } = state.kept[wording];
  return wording.startsWith("rule") ? { manifest, asp, name } : { file: await fileOf(wording) };
}

export function wordingSelect(value, change, props) {
  const { editions, examples, current } = state.catalogue;
  const short = (text) => (text.length > 70 ? `${text.slice(0, 69)}…` : text);
  const bundled = ({ name, title }) => ({
    value: name,
    text: `${name} · ${name === current ? say("today") : short(title)}`,
  });
  const own = ({ key, name }) => ({ value: key, text: name });
  const groups = [
    { text: say("groups.own"), options: [...keptOf("rule"), ...keptOf("text")].map(own) },
    {
      text: say("groups.official"),
      options: editions
        .filter((one) => one.official)
        .reverse()
        .map(bundled),
    },
    { text: say("groups.translations"), options: editions.filter((one) => !one.official).map(bundled) },
    { text: say("groups.drafts"), options: examples.filter((one) => one.kind === "draft").map(bundled) },
  ];
  return select(groups, value, change, { class: { wording: true }, ...props });
}
