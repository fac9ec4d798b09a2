// Tables, house rules and texts are kept by the server. Until it has one, the browser holds a copy.
import { ask } from "./server.js";
import { complain, set, state } from "./state.js";

const UNSENT = "unsent ";
const otherTabs = new BroadcastChannel("kept");
const timers = new Map();

export function newKey(kind) {
  return `${kind}-${crypto.randomUUID().replaceAll("-", "").slice(0, 16)}`;
}

export function keptOf(kind) {
  const found = Object.entries(state.kept).filter(([key]) => key.startsWith(kind));
  return found.map(([key, item]) => ({ ...item, key })).sort((one, other) => other.saved - one.saved);
}

export async function fetchKept(hear) {
  const found = await ask("GET", "kept");
  if (found.faults) complain(found);
  else state.kept = found;
  for (const [name, text] of Object.entries(localStorage).filter(([name]) => name.startsWith(UNSENT))) {
    const [key, item] = [name.slice(UNSENT.length), JSON.parse(text)];
    if (item.saved < state.kept[key]?.saved) localStorage.removeItem(name);
    else keep(key, item);
  }
  otherTabs.onmessage = ({ data: { key, item } }) => {
    if (item) state.kept[key] = item;
    else delete state.kept[key];
    hear(key, item);
    set();
  };
}

export function keep(key, given) {
  const item = (state.kept[key] = { ...given, saved: Date.now() });
  otherTabs.postMessage({ key, item });
  sendSoon(key, 150);
  set();
  try {
    localStorage[UNSENT + key] = JSON.stringify(item);
  } catch {
    sendSoon(key, 0); // the browser has no room for it
  }
}

function sendSoon(key, delay) {
  clearTimeout(timers.get(key));
  timers.set(
    key,
    setTimeout(() => send(key), delay),
  );
}

async function send(key) {
  const item = state.kept[key];
  const found = item ? await ask("PUT", `kept/${key}`, item) : {};
  if (found.offline) sendSoon(key, 3000);
  else if (found.faults) complain(found);
  else if (state.kept[key] === item) localStorage.removeItem(UNSENT + key);
}

export function forget(key) {
  delete state.kept[key];
  localStorage.removeItem(UNSENT + key);
  otherTabs.postMessage({ key });
  set();
  return ask("DELETE", `kept/${key}`);
}
