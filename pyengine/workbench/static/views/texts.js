// Rule texts that the user drops in: read one, diff two, survey more, and review what is doubtful.
import { checkbox, faultList, filePicker, icon, labelled, report, toggle, uploaded } from "../core/controls.js";
import { chooser, confirmed } from "../core/dialog.js";
import { button, h } from "../core/dom.js";
import { forget, keep, keptOf, newKey } from "../core/kept.js";
import { ask, askAgain, follow, post } from "../core/server.js";
import { complain, notify, set, state } from "../core/state.js";
import { fileOf } from "../core/wordings.js";
import { clauseName, say } from "../core/words.js";
import { playOnTable } from "./rules.js";

const NOTHING = "none";
let chosen = []; // keys, in the order in which they were ticked
let surveyed = false;
let review = { meanings: new Map() };

export async function addTexts(files) {
  const added = [];
  for (const file of files) {
    const [key, stored] = [newKey("text"), newKey("file")];
    const found = await ask("PUT", `kept/${stored}`, await uploaded(file));
    if (found.faults) complain(found);
    else (keep(key, { name: file.name, file: stored }), added.push(key));
  }
  chosen = added.length ? added : chosen;
  set();
}

const addSamples = () => addTexts(Object.entries(state.catalogue.texts).map(([name, text]) => new File([text], name)));
const filesOf = async (keys) => ({ files: await Promise.all(keys.map(fileOf)) });

function listed({ key, name, file }) {
  const tick = (on) => ((chosen = on ? [...chosen, key] : chosen.filter((one) => one !== key)), set());
  const remove = () => (tick(false), forget(key), forget(file));
  return h(
    "li",
    { key },
    checkbox(name, chosen.includes(key), tick),
    icon("×", `${say("delete")}: ${name}`, () => confirmed(say("delete_for_good", { name }), say("delete"), remove)),
  );
}

function doubt(one, { language, examples }) {
  const { sentences } = state.catalogue;
  const given = review.meanings.get(one.number) ?? [];
  const give = (names) => (review.meanings.set(one.number, names), set());
  const text = (name) => (name === NOTHING ? say("texts.nothing") : (sentences[name]?.says ?? name));
  const offered = () =>
    one.in_example
      ? examples.map((name) => ({ value: name, text: name }))
      : Object.entries(sentences).map(([name, { says, clause }]) => ({
          value: name,
          text: says,
          about: clause && clauseName(clause),
        }));
  return h(
    "li.panel",
    { key: one.number, class: { settled: given.length } },
    h(
      "p",
      null,
      h(
        "span.badge.undecided",
        null,
        [one.label, say(`texts.${one.in_example ? "example" : one.status}`)].filter(Boolean).join(" · "),
      ),
      " ",
      h("span", { lang: language }, one.text),
    ),
    one.provisions.length > 0 &&
      h("p.quiet", null, say("texts.resembles", { says: one.provisions.map(text).join(" ") })),
    given.length > 0 && h("p.meaning", null, say("texts.means", { says: given.map(text).join(" ") })),
    h(
      ".row",
      null,
      one.provisions.length > 0 &&
        toggle(say("texts.accept"), String(given) === String(one.provisions), () => give(one.provisions)),
      chooser(say(one.in_example ? "texts.which_example" : "texts.states"), offered, (name) =>
        give(one.in_example ? [name] : [...given.filter((other) => ![NOTHING, name].includes(other)), name]),
      ),
      toggle(say("texts.nothing"), given[0] === NOTHING, () => give([NOTHING])),
      given.length > 0 && button(say("texts.clear"), () => give([])),
    ),
  );
}

function reviewing(key, found) {
  if (review.key !== key)
    review = {
      key,
      meanings: new Map(),
      name: state.kept[key].name.replace(/\.\w+$/, "").replace(/[^\p{L}\p{N}.-]+/gu, "-"),
    };
  const open = found.doubts.filter((one) => !review.meanings.get(one.number)?.length).length;
  const record = async () => {
    const done = await post("record", { ...(await filesOf([key])), name: review.name, meanings: [...review.meanings] });
    review.faults = done.faults;
    if (!done.faults) (notify(say("texts.recorded", { file: done.file })), askAgain());
    set();
  };
  return h(
    "section.review",
    null,
    h("h2", null, say("texts.review")),
    h("p.quiet", null, say("texts.review_about")),
    h(
      "ol.plain",
      null,
      found.doubts.map((one) => doubt(one, found)),
    ),
    faultList(review),
    h(
      ".row.ending",
      null,
      labelled(
        say("texts.name"),
        h("input", { value: review.name, oninput: (event) => (review.name = event.target.value) }),
      ),
      button(say("texts.record"), record, { class: { primary: true }, disabled: open > 0 }),
      open > 0 && h("span.quiet", null, say("texts.open", { count: open })),
    ),
  );
}

function shown() {
  const keys = (chosen = chosen.filter((key) => key in state.kept));
  if (!keys.length) return h("p.hint", null, say("texts.hint"));
  if (keys.length > 1) {
    const path = keys.length > 2 || surveyed ? "survey" : "diff";
    const tab = (on, key) => toggle(say(key), surveyed === on, () => ((surveyed = on), set()));
    return [
      keys.length === 2 && h(".segments", null, tab(false, "texts.diff"), tab(true, "texts.survey")),
      report(follow(path, keys, () => filesOf(keys))),
    ];
  }
  const slot = follow("read", keys, () => filesOf(keys));
  const found = !slot.busy && slot.data;
  return [
    found?.edition && button(say("play_under"), () => playOnTable(keys[0]), { class: { primary: true } }),
    found?.doubts?.length > 0 && reviewing(keys[0], found),
    report(slot),
  ];
}

export function textsView() {
  const texts = keptOf("text").reverse();
  const drop = h(
    ".drop",
    null,
    h("p", null, say("texts.drop")),
    filePicker(say("texts.choose"), addTexts, { multiple: true }),
    !texts.length && button(say("texts.samples"), addSamples, { class: { link: true } }),
  );
  return [
    h("h1", null, say("nav.texts")),
    h(".shelved", null, h(".shelf", null, drop, h("ul.plain", null, texts.map(listed))), h(".opened", null, shown())),
  ];
}
