// An action that needs the user to click on cards or players.
import { button, h } from "../core/dom.js";
import { set, state } from "../core/state.js";
import { say } from "../core/words.js";

// `done` gets the names, in the order of the clicks. Unless there may be `several`, the first click ends it.
export function aim(prompt, done, several = false) {
  set({ aim: { prompt, done, several, names: [], opener: document.activeElement }, graph: false });
}

export function aimAt(name) {
  const { names, several } = state.aim;
  set({ aim: { ...state.aim, names: names.includes(name) ? names.filter((one) => one !== name) : [...names, name] } });
  if (!several) finish();
}

function finish() {
  const { done, names, opener, several } = state.aim;
  set({ aim: null });
  if (several) opener.focus();
  done(names);
}

export function aimBar() {
  if (!state.aim) return null;
  const { prompt, names, several } = state.aim;
  return h(
    ".aiming",
    { role: "status" },
    h("span", null, prompt, " ", h("b", null, names.join(", "))),
    several && button(say(names.length ? "aim.done" : "aim.none"), finish, { class: { primary: true } }),
    button(say("cancel"), () => set({ aim: null })),
  );
}
