// Forms, derived from the vocabulary. Nothing here knows a key by its name.
import { checkbox, icon, select } from "../core/controls.js";
import { chooser } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { set, state } from "../core/state.js";
import { keyName, optionName, say, wordName } from "../core/words.js";
import { answer, edit, entryOf, isMapping, keysOf, listOf, namesOf, valueAt, wordOf } from "./table.js";

const FEW_KEYS = 5; // a record with no more than this shows them all
const opened = new Set(); // fields that were asked for, and have no value yet
let wanted = null; // the one of them that is to have the focus

const vocabulary = () => state.catalogue.vocabulary;
export const shapeOf = (reference) => reference && vocabulary().shapes[reference.shape];
const idOf = (path) => `field-${encodeURIComponent(JSON.stringify(path))}`;
const startsWith = (path, start) => start.every((part, place) => path[place] === part);
const help = (key) => state.lang === "en" && key?.about?.replaceAll("`", ""); // the manual is in English only

export function flow(value) {
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (isMapping(value)) return `{${Object.entries(value).map(([key, part]) => `${flow(key)}: ${flow(part)}`).join(", ")}}`;
  return /^[\p{L}\p{N}][\p{L}\p{N}_ '.-]*$/u.test(value) ? String(value) : JSON.stringify(value);
}

// A place is {path, label, then}, where `then` says that it is inside something that resolves.
const within = (place, part, label = place.label, more = {}) => ({ ...place, path: [...place.path, part], label, holds: false, ...more });

function put({ path, holds }, value) {
  const empty = value === "" || value === false || value?.length === 0;
  if (empty && valueAt(path) === undefined) return;
  if (empty) opened.add(idOf(path));
  return edit(empty && !holds ? { path, remove: true } : { path, set: empty ? null : value });
}

function open(path) {
  opened.add((wanted = idOf(path)));
  set();
}

function drop(path) {
  opened.delete(idOf(path));
  return valueAt(path) === undefined ? set() : edit({ path, remove: true });
}

// Those of this field, and of its parts unless they have fields of their own.
function faultsAt(path, parts = []) {
  const found = (answer().faults ?? []).filter((f) => f.path.length && startsWith(f.path, path) && !parts.includes(f.path[path.length]));
  return found.length > 0 && h(".fault", { id: `${idOf(path)}-fault` }, found.map((fault) => h("p", null, fault.message)));
}

function leaf(place, draw) {
  const [id, fault] = [idOf(place.path), faultsAt(place.path)];
  const mounted = (element) => wanted === id && ((wanted = null), element.focus());
  return [draw({ id, "aria-label": place.label, "aria-invalid": Boolean(fault), "aria-describedby": fault && `${id}-fault`, mounted }), fault];
}

function input(place, value, change, more) {
  return leaf(place, (props) => h("input", { value, autocomplete: "off", onchange: (event) => change(event.target.value.trim()), ...props, ...more }));
}

function asText(place, value) {
  const change = (text) => (text ? edit({ path: place.path, yaml: text }) : put(place, ""));
  return input(place, value === undefined || value === null ? "" : flow(value), change, { class: { code: true } });
}

function optionsOf(shape, place) {
  if (shape.sort === "reading") return state.catalogue.readings.map(({ name, other }) => ({ value: name, text: other }));
  const described = Object.entries(place.then && shape.kinds ? vocabulary().descriptions : {})
    .filter(([, one]) => one.kind.split(" or ").some((kind) => shape.kinds.includes(kind)) && (shape.several || !one.several))
    .map(([word]) => word);
  const names = (shape.kinds ?? []).flatMap(namesOf).map((name) => ({ value: name, text: name }));
  return [...names, ...[...new Set([...shape.words, ...described])].map((word) => ({ value: word, text: wordName(word) }))];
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
  return [control({ "aria-label": place.label }), h(".nested", { key: word }, inner), faultsAt(place.path, [word])];
}

function scalar(shape, place, value) {
  if (shape.sort === "flag") return leaf(place, (props) => checkbox("", /^(true|yes)$/i.test(value), (on) => put(place, on), props));
  const change = (text) => (shape.is === "NewName" && value && text ? edit({ rename: [value, text] }) : put(place, text));
  return input(place, value, change, shape.is === "Number" && shape.least >= 0 && { inputmode: "numeric" });
}

function rows(place, parts, draw, adder, ordered = true) {
  const row = (part, number) => {
    const path = [...place.path, part];
    const tools = [
      ordered && number > 0 && icon("↑", say("form.earlier"), () => edit({ path, move: -1 })),
      icon("×", say("form.remove"), () => drop(path)),
    ];
    return h(".entry-row", { key: part }, h(".value", null, draw(part)), h(".tools", null, tools));
  };
  return h(".rows", null, parts.map(row), faultsAt(place.path, parts), adder);
}

function newName(place, take) {
  const onchange = ({ target }) => target.value.trim() && (take(target.value.trim()), (target.value = ""));
  return h("input", { key: "new", onchange, placeholder: say("form.new_name"), "aria-label": `${place.label}: ${say("form.new_name")}` });
}

const adding = (options, pick, label = say("form.add")) => chooser(label, options, pick, { class: { add: true } });

function list(shape, place, value) {
  const [item, items] = [shapeOf(shape.item), listOf(value)];
  const suggestions = vocabulary().suggestions[item.sort];
  if (suggestions && items.every((one) => typeof one === "string")) {
    const words = input(place, items.join(", "), (text) => put(place, text.split(/\s*[,、]\s*/).filter(Boolean)));
    const offered = () => suggestions.map((word) => ({ value: word, text: wordName(word) }));
    return [words, adding(offered, (word) => put(place, [...items, word]))];
  }
  const add = (one) => put(place, [...items, one]);
  const adder = isPicked(item)
    ? adding(() => optionsOf(item, place), (word) => add(describedBy(word, place) ? { [word]: null } : word))
    : ["Scalar", "NewName"].includes(item.is) ? newName(place, add) : h("button.add", { type: "button", onclick: () => add(null) }, say("form.add"));
  if (items.length && !Array.isArray(value)) return [field(item, place), adder];
  return rows(place, [...items.keys()], (part) => field(item, within(place, part, `${place.label} ${part + 1}`)), adder, shape.ordered || item.is === "NewName");
}

function mapping(shape, place, value) {
  const [key, inner] = [shapeOf(shape.key), shapeOf(shape.value)];
  const awaited = [...opened].map((id) => JSON.parse(decodeURIComponent(id.slice("field-".length))));
  const unwritten = awaited.filter((path) => path.length === place.path.length + 1 && startsWith(path, place.path));
  const names = [...new Set([...keysOf(value), ...unwritten.map((path) => path.at(-1))])];
  const add = (name) => open([...place.path, name]);
  const adder = isPicked(key) ? adding(() => optionsOf(key, place).filter((one) => !names.includes(one.value)), add) : newName(place, add);
  const draw = (name) => [h("b", null, name), field(inner, within(place, name, `${place.label}: ${name}`, { holds: true }))];
  return rows(place, names, draw, adder, false);
}

// With `first`, those keys are always shown; `without` are left to other forms.
export function record(keys, place, { first = [], without = [] } = {}) {
  const value = valueAt(place.path);
  const known = Object.keys(keys).filter((name) => !without.includes(name));
  const isThere = (name) => keysOf(value).includes(name) || opened.has(idOf([...place.path, name]));
  const isFixed = (name) => keys[name]?.required || first.includes(name) || (known.length <= FEW_KEYS && known.includes(name));
  const strays = keysOf(value).filter((name) => !Object.hasOwn(keys, name) && !/^(format|\$schema)$/.test(name));
  const shown = [...known.filter((name) => isThere(name) || isFixed(name)), ...strays];
  const row = (name) => {
    const [key, at] = [entryOf(keys, name), within(place, name, keyName(name))];
    const remove = !isFixed(name) && icon("×", `${say("form.remove")}: ${at.label}`, () => drop(at.path));
    const label = h(".label", null, h("label", { for: idOf(at.path) }, at.label), remove);
    return h(".field", { key: name, role: "group", "aria-label": at.label }, label, field(shapeOf(key?.shape), at), help(key) && h("small", { title: help(key) }, help(key)));
  };
  const rest = known.filter((name) => !shown.includes(name)).map((name) => ({ value: name, text: keyName(name), about: help(keys[name]) }));
  const more = rest.length > 0 && adding(() => rest, (name) => open([...place.path, name]), say("form.more"));
  return h(".record", null, faultsAt(place.path, [...shown, ...without]), shown.map(row), more);
}

export function starter(options, word) {
  const { shape, bare } = options[word];
  return shape && !bare ? { [word]: ["Record", "Thing"].includes(shapeOf(shape).is) ? {} : null } : word;
}

export function wordsOf({ options }, then = false) {
  const words = Object.keys(options).filter((word) => options !== shapeOf(vocabulary().event).options || !vocabulary()[then ? "takes_time" : "resolving"].includes(word));
  return words.map((word) => ({ value: word, text: optionName(word), about: help(options[word]) }));
}

function oneOf(shape, place, value) {
  const word = wordOf(value);
  const option = entryOf(shape.options, word);
  if (keysOf(value).length > 1) return asText(place, value);
  const control = (props) => select([{ value: "", text: "–" }, ...wordsOf(shape, place.then)], word, (chosen) => put(place, chosen && starter(shape.options, chosen)), props);
  if (!option?.shape) return leaf(place, control);
  const inner = field(shapeOf(option.shape), within(place, word, optionName(word), { holds: true }));
  return [control({ id: idOf(place.path), "aria-label": place.label }), faultsAt(place.path, [word]), h(".nested", { key: word }, inner)];
}

function script(shape, place, value) {
  const [event, items, then] = [shapeOf(vocabulary().event), listOf(value), place.then || shape.then];
  const add = (word) => edit({ path: [...place.path, items.length], insert: starter(event.options, word) });
  const draw = (part) => field(event, within(place, part, `${place.label} ${part + 1}`, { then }));
  return rows(place, [...items.keys()], draw, adding(() => wordsOf(event, then), add));
}

// A value that does not have its shape, or a shape that has no form, is edited as YAML.
export function field(shape, place) {
  const value = valueAt(place.path);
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
