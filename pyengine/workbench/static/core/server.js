// Asking the server. An answer is data, or {faults}.
import { set, state } from "./state.js";
import { say } from "./words.js";

export async function ask(method, path, body, signal) {
  try {
    const response = await fetch(`/ui/${path}`, { method, body: body && JSON.stringify(body), signal });
    return await response.json();
  } catch {
    return { faults: [{ message: say("offline"), path: [] }], offline: true };
  }
}

export const post = (path, body, signal) => ask("POST", path, { lang: state.lang, ...body }, signal);

const slots = new Map();

// For a view: the answer about `subject`, which is asked for whenever that changes. Until it comes, the last one stands.
export function follow(path, subject, body) {
  const key = JSON.stringify([state.lang, subject]);
  const last = slots.get(path);
  if (last?.key === key) return last;
  last?.controller.abort();
  const slot = { key, controller: new AbortController(), busy: true, data: last?.data, faults: last?.faults };
  slots.set(path, slot);
  (async () => {
    const found = await post(path.split("#")[0], await body(), slot.controller.signal);
    Object.assign(slot, {
      busy: false,
      data: found.faults ? null : found,
      faults: found.faults,
      offline: found.offline,
    });
    if (slots.get(path) === slot) set();
  })();
  return slot;
}

export function askAgain(isStale = () => true) {
  for (const [path, slot] of slots) if (isStale(slot, path)) slots.delete(path);
  set();
}
