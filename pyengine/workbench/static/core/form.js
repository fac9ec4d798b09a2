// Forms, derived from the vocabulary. Nothing here knows a key by its name.
import { icon, select } from "./controls.js";
import { chooser } from "./dialog.js";
import { h } from "./dom.js";
import { set, state } from "./state.js";
import { entryOf, flow, isMapping, keysOf, listOf, wordOf } from "./tree.js";
import { keyName, optionName, say, wordName } from "./words.js";

const FEW_KEYS = 3; // a record with no more than this shows them all
const opened = new Map(); // fields that were asked for, and have no value yet
let wanted = null; // the one of them that is to have the focus

const vocabulary = () => state.catalogue.vocabulary;
export const shapeOf = (reference) => reference && vocabulary().shapes[reference.shape];
const idOf = ({ doc, path }) => `${doc.key}-${encodeURIComponent(JSON.stringify(path))}`;
const startsWith = (path, start) => start.every((part, place) => path[place] === part);
const help = (key) => state.lang === "en" && key?.about?.replaceAll("`", ""); // the manual is in English only

// A place is {doc, path, label, then}. `doc` is {key, tree, faults, edit, namesOf}, and `then` says that the place is
// inside something that resolves. With `holds`, its key stays when its value is taken away.
const valueAt = ({ doc, path }) => path.reduce(entryOf, doc.tree);
const within = (place, part, label = place.label, more = {}) => ({
  ...place,
  path: [...place.path, part],
  label,
  holds: false,
  ...more,
});

function put(place, value) {
  const { doc, path, holds } = place;
  const empty = value === "" || value?.length === 0;
  if (empty && valueAt(place) === undefined) return;
  if (empty) opened.set(idOf(place), place);
  return doc.edit(empty && !holds ? { path, remove: true } : { path, set: empty ? null : value });
}

function open(place) {
  opened.set((wanted = idOf(place)), place);
  set();
  setTimeout(() => (wanted = null));
}

function drop(place) {
  opened.delete(idOf(place));
  return valueAt(place) === undefined ? set() : place.doc.edit({ path: place.path, remove: true });
}

// Those of this field, and of its parts unless they have fields of their own.
function faultsAt(place, parts = []) {
  const found = place.doc.faults.filter(
    ({ path }) => path.length && startsWith(path, place.path) && !parts.includes(path[place.path.length]),
  );
  return (
    found.length > 0 &&
    h(
      ".fault",
      { id: `${idOf(place)}-fault` },
      found.map((fault) => h("p", null, fault.message)),
    )
  );
}

function leaf(place, draw) {
  const [id, fault] = [idOf(place), faultsAt(place)];
  const mounted = (element) => wanted === id && queueMicrotask(() => element.focus());
  return [
    draw({
      id,
      "aria-label": place.label,
      "aria-invalid": Boolean(fault),
      "aria-describedby": fault ? `${id}-fault` : null,
      mounted,
    }),
    fault,
  ];
}

function input(place, value, change, more) {
  return leaf(place, (props) =>
    h("input", {
      value,
      autocomplete: "off",
      onchange: (event) => change(event.target.value.trim()),
      ...props,
      ...more,
    }),
  );
}

function asText(place, value) {
  const change = (text) => (text ? place.doc.edit({ path: place.path, yaml: text }) : put(place, ""));
  return input(place, value === undefined || value === null ? "" : flow(value), change, { class: { code: true } });
}

function optionsOf(shape, place) {
  if (shape.sort === "reading")
    return state.catalogue.readings.map(({ name, other }) => ({ value: name, text: other }));
  const described = Object.entries(place.then && shape.kinds ? vocabulary().descriptions : {})
    .filter(
      ([, one]) => one.kind.split(" or ").some((kind) => shape.kinds.includes(kind)) && (shape.several || !one.several),
    )
    .map(([word]) => word);
  const names = (shape.kinds ?? []).flatMap(place.doc.namesOf).map((name) => ({ value: name, text: name }));
  return [
    ...names,
    ...[...new Set([...shape.words, ...described])].map((word) => ({ value: word, text: wordName(word) })),
  ];
}

const isPicked = (shape) => shape.is === "Name" || shape.is === "Word" || shape.sort === "reading";
const describedBy = (word, place) => place.then && entryOf(vocabulary().descriptions, word)?.of;

function picked(shape, place, value) {
  const word = wordOf(value);
  const change = (chosen) => put(place, describedBy(chosen, place) ? { [chosen]: null } : chosen);
  const control = (props) => select([{ value: "", text: "–" }, ...optionsOf(shape, place)], word, change, props);
  if (!isMapping(value)) return leaf(place, control);
  if (!describedBy(word, place)) return asText(place, value);
  const inner = field(shapeOf(describedBy(word, place)), within(place, word, wordName(word), { holds: true }));
  return [control({ "aria-label": place.label }), h(".nested", { key: word }, inner), faultsAt(place, [word])];
}

function scalar(shape, place, value) {
  if (shape.sort === "yaml") return asText(place, value);
  if (shape.sort === "flag") return picked({ words: ["true", "false"] }, place, value);
  const change = (text) =>
    shape.is === "NewName" && value && text ? place.doc.edit({ rename: [value, text] }) : put(place, text);
  return input(place, value, change, shape.is === "Number" && shape.least >= 0 && { inputmode: "numeric" });
}

function rows(place, parts, draw, adder, ordered = true) {
  const row = (part, number) => {
    const path = [...place.path, part];
    const tools = [
      ordered && number > 0 && icon("↑", say("form.earlier"), () => place.doc.edit({ path, move: -1 })),
      icon("×", say("form.remove"), () => drop(within(place, part))),
    ];
    return h(".entry-row", { key: part }, h(".value", null, draw(part)), h(".tools", null, tools));
  };
  return h(".rows", null, parts.map(row), faultsAt(place, parts), adder);
}

function newName(place, take) {
  const onchange = ({ target }) => target.value.trim() && (take(target.value.trim()), (target.value = ""));
  return h("input", {
    key: "new",
    onchange,
    placeholder: say("form.new_name"),
    "aria-label": `${place.label}: ${say("form.new_name")}`,
  });
}

const adding = (options, pick, label = say("form.add")) => chooser(label, options, pick, { class: { add: true } });

function adderOf(item, place, add) {
  if (isPicked(item))
    return adding(
      () => optionsOf(item, place),
      (word) => add(describedBy(word, place) ? { [word]: null } : word),
    );
  if (item.is === "OneOf")
    return adding(
      () => wordsOf(item, place.then),
      (word) => add(starter(item.options, word)),
    );
  if (["Scalar", "NewName"].includes(item.is)) return newName(place, add);
  return h("button.add", { type: "button", onclick: () => add(item.keys ? {} : null) }, say("form.add"));
}

function list(shape, place, value) {
  const [item, items] = [shapeOf(shape.item), listOf(value)];
  const suggestions = vocabulary().suggestions[item.sort];
  if (suggestions && items.every((one) => typeof one === "string")) {
    const words = input(place, items.join(", "), (text) => put(place, text.split(/\s*[,、]\s*/).filter(Boolean)));
    const offered = () => suggestions.map((word) => ({ value: word, text: wordName(word) }));
    return [words, adding(offered, (word) => put(place, [...items, word]))];
  }
  const add = (one) => put(place, [...items, one]);
  const adder = adderOf(item, place, add);
  if (items.length && !Array.isArray(value)) return [field(item, place), adder];
  return rows(
    place,
    [...items.keys()],
    (part) => field(item, within(place, part, `${place.label} ${part + 1}`)),
    adder,
    shape.ordered || item.is === "NewName",
  );
}

function mapping(shape, place, value) {
  const [key, inner] = [shapeOf(shape.key), shapeOf(shape.value)];
  const awaited = [...opened.values()].filter(({ doc }) => doc.key === place.doc.key).map(({ path }) => path);
  const unwritten = awaited.filter((path) => path.length === place.path.length + 1 && startsWith(path, place.path));
  const names = [...new Set([...keysOf(value), ...unwritten.map((path) => path.at(-1))])];
  const add = (name) => open(within(place, name));
  const adder = isPicked(key)
    ? adding(() => optionsOf(key, place).filter((one) => !names.includes(one.value)), add)
    : newName(place, add);
  const draw = (name) => [
    h("b", null, name),
    field(inner, within(place, name, `${place.label}: ${name}`, { holds: true })),
  ];
  return rows(place, names, draw, adder, false);
}

// With `first`, those keys are always shown; `without` are left to other forms.
export function record(keys, place, { first = [], without = [] } = {}) {
  const value = valueAt(place);
  const known = Object.keys(keys).filter((name) => !without.includes(name));
  const isThere = (name) => keysOf(value).includes(name) || opened.has(idOf(within(place, name)));
  const isFixed = (name) =>
    keys[name]?.required || first.includes(name) || (known.length <= FEW_KEYS && known.includes(name));
  const strays = keysOf(value).filter((name) => !Object.hasOwn(keys, name) && !/^(format|\$schema)$/.test(name));
  const shown = [...known.filter((name) => isThere(name) || isFixed(name)), ...strays];
  const row = (name) => {
    const [key, at] = [entryOf(keys, name), within(place, name, keyName(name))];
    const remove = !isFixed(name) && icon("×", `${say("form.remove")}: ${at.label}`, () => drop(at));
    const label = h(".label", null, h("label", { for: idOf(at) }, at.label), remove);
    return h(
      ".field",
      { key: name, role: "group", "aria-label": at.label },
      label,
      field(shapeOf(key?.shape), at),
      help(key) && h("small", { title: help(key) }, help(key)),
    );
  };
  const rest = known
    .filter((name) => !shown.includes(name))
    .map((name) => ({ value: name, text: keyName(name), about: help(keys[name]) }));
  const more =
    rest.length > 0 &&
    adding(
      () => rest,
      (name) => open(within(place, name)),
      say("form.more"),
    );
  return h(".record", null, faultsAt(place, [...shown, ...without]), shown.map(row), more);
}

export function starter(options, word) {
  const { shape, bare } = options[word];
  return shape && !bare ? { [word]: ["Record", "Thing"].includes(shapeOf(shape).is) ? {} : null } : word;
}

export function wordsOf({ options }, then = false) {
  const words = Object.keys(options).filter(
    (word) =>
      options !== shapeOf(vocabulary().event).options ||
      !vocabulary()[then ? "takes_time" : "resolving"].includes(word),
  );
  return words.map((word) => ({ value: word, text: optionName(word), about: help(options[word]) }));
}

function oneOf(shape, place, value) {
  const word = wordOf(value);
  const option = entryOf(shape.options, word);
  if (keysOf(value).length > 1) return asText(place, value);
  const control = (props) =>
    select(
      [{ value: "", text: "–" }, ...wordsOf(shape, place.then)],
      word,
      (chosen) => put(place, chosen && starter(shape.options, chosen)),
      props,
    );
  if (!option?.shape) return leaf(place, control);
  const inner = field(shapeOf(option.shape), within(place, word, optionName(word), { holds: true }));
  return [
    control({ id: idOf(place), "aria-label": place.label }),
    faultsAt(place, [word]),
    h(".nested", { key: word }, inner),
  ];
}

function script(shape, place, value) {
  const [event, items, then] = [shapeOf(vocabulary().event), listOf(value), place.then || shape.then];
  const add = (word) => place.doc.edit({ path: [...place.path, items.length], insert: starter(event.options, word) });
  const draw = (part) => field(event, within(place, part, `${place.label} ${part + 1}`, { then }));
  return rows(
    place,
    [...items.keys()],
    draw,
    adding(() => wordsOf(event, then), add),
  );
}

// A value that does not have its shape, or a shape that has no form, is edited as YAML.
export function field(shape, place) {
  const value = valueAt(place);
  const [none, simple] = [value === undefined || value === null, typeof value !== "object" || value === null];
  const keyed = none || isMapping(value);
  if (shape && isPicked(shape) && !Array.isArray(value)) return picked(shape, place, value);
  if (["Scalar", "Number", "NewName"].includes(shape?.is) && simple) return scalar(shape, place, value);
  if (shape?.is === "ListOf") return list(shape, place, value);
  if (shape?.is === "MapOf" && keyed) return mapping(shape, place, value);
  if (shape?.is === "Record" && keyed) return record(shape.keys, place);
  if (shape?.is === "Thing" && keyed) return record(shapeOf(shape.named).keys, place);
  if (shape?.is === "OneOf" && !Array.isArray(value)) return oneOf(shape, place, value);
  if (shape?.is === "Script") return script(shape, place, value);
  return asText(place, value);
}
