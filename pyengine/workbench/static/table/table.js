// The open table. Its text is the one record of it: an edit on the board goes to the server, and comes back as text.
import { forget, keep, keptOf, newKey } from "../core/kept.js";
import { ask, askAgain, follow } from "../core/server.js";
import { complain, go, set, state } from "../core/state.js";
import { entryOf, keysOf, listOf } from "../core/tree.js";
import { isOwn, spelt, stamp } from "../core/wordings.js";
import { say } from "../core/words.js";

export const past = [];
export const future = [];
let queue = Promise.resolve();
let typing = null;
let retrying = null;
let texts = 0; // so far; a text is told from the last by its number

export const valueAt = (path) => path.reduce(entryOf, state.sheet?.tree);
export const players = () => listOf(valueAt(["players"])).filter((name) => typeof name === "string");
export const events = () => listOf(valueAt(["events"]));
export const step = () => Math.min(state.step ?? Infinity, events().length);
export const title = () => String(valueAt(["title"]) ?? "");

// One that is `untouched`, such as an example, is not among the user's tables until it is edited.
export async function openTable(given, view = "table") {
  for (const one of keptOf("table")) if (one.untouched && one.key !== given.key) forget(one.key);
  past.length = future.length = 0;
  const table = { key: newKey("table"), index: 0, own: null, picks: [], ...given };
  askAgain();
  go(view, { table, sheet: null, step: null, drawer: null });
  await edit();
  if (state.table === table && !state.sheet) go("start", { table: null });
}

// Each edit is as sheet/editing.py has it. A function gives the edits once those before it are done.
export function edit(...given) {
  const work = async () => {
    const { table } = state;
    const edits = given.flatMap((one) => (typeof one === "function" ? one() : one));
    const sheet = await ask("POST", "sheet", { text: table.text, index: table.index, edits });
    if (state.table?.key !== table.key || (state.table.text !== table.text && !edits.length)) return false;
    if (sheet.offline && state.sheet) retrying ??= setTimeout(() => ((retrying = null), edit()), 3000);
    if (sheet.faults) return (complain(sheet), false);
    if (state.notice?.text === say("offline")) set({ notice: null });
    if (edits.length) change({ text: sheet.text });
    const serial = sheet.text === state.sheet?.text ? state.sheet.serial : ++texts;
    set({ sheet: { ...sheet, serial, tree: sheet.tree ?? state.sheet?.tree ?? {}, broken: !sheet.tree } });
    if (edits.length || state.kept[table.key]?.title !== title()) save();
    return true;
  };
  return (queue = queue.then(work, work));
}

const save = () => keep(state.table.key, { ...state.table, title: title(), players: players() });

export function change(changes, undoable = true) {
  if (undoable) past.push(state.table);
  future.length = 0;
  set({ table: { ...state.table, untouched: false, ...changes } });
  save();
}

export function type(text) {
  change({ text }, !typing);
  clearTimeout(typing);
  typing = setTimeout(() => ((typing = null), edit()), 300);
}

function travel(from, to) {
  edit(() => {
    if (from.length) {
      to.push(state.table);
      set({ table: { ...from.pop(), untouched: false }, aim: null });
      save();
    }
    return [];
  });
  edit();
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

// Another tab has edited it.
export function hear(key, item) {
  if (key !== state.table?.key || !item || item.untouched) return;
  past.push(state.table);
  state.table = item;
  edit();
}

// After the event shown, and then it is the one shown.
export function addEvent(event, edits = []) {
  let place;
  const done = edit(edits, () => ({ path: ["events", (place = step())], insert: event }));
  return done.then((made) => (made && set({ step: place + 1 < events().length ? place + 1 : null }), made && place));
}

export const wording = () =>
  isOwn(state.table.own)
    ? state.table.own
    : String(valueAt(["edition"]) ?? "current").replace(/^current$/, state.catalogue.current);

export async function playUnder(wanted) {
  if (isOwn(wanted)) return change({ own: wanted });
  const done = await edit(
    wanted === state.catalogue.current ? { path: ["edition"], remove: true } : { path: ["edition"], set: wanted },
  );
  if (done) change({ own: null }, false);
}

export async function question(more) {
  const { sheet, table } = state;
  return {
    scenario: sheet.text,
    index: sheet.index,
    picks: table.picks,
    edition: isOwn(table.own) ? await spelt(table.own) : null,
    ...more,
  };
}

export function about(path, more = {}, body = () => more) {
  const { sheet, table } = state;
  return follow(path, [sheet.serial, sheet.index, table.picks, stamp(table.own), more], async () =>
    question(await body()),
  );
}

export const answer = () => about("answer");

// What is shown is not yet the answer to the text.
export const isBehind = () => answer().busy || state.sheet.text !== state.table.text;

export const moment = () => answer().data?.steps[Math.min(step(), answer().data.steps.length - 1)];

// Those that the text lists, and those that cards and events bring.
export function namesOf(kind) {
  const listed = kind === "player" ? players() : keysOf(valueAt([`${kind}s`]));
  return [...new Set([...listed, ...(answer().data?.names[kind] ?? [])])];
}

// For the forms.
export const documentOf = () => ({
  key: state.table.key,
  tree: state.sheet.tree,
  faults: answer().faults ?? [],
  edit,
  namesOf,
});

export function freeName(stem, also = []) {
  const taken = new Set([...also, ...["player", "team", "object", "effect", "trigger"].flatMap(namesOf)]);
  for (let number = 1; ; number++) {
    const name = number > 1 ? `${stem} ${number}` : stem;
    if (!taken.has(name)) return name;
  }
}

export const shownTitle = (text) => text || say("untitled");
