// All that the page shows. Change it with `set`, and the page is drawn again.

export const state = {
  lang: "en",
  theme: localStorage.theme ?? "",
  catalogue: null,
  kept: {}, // by key: the user's tables, house rules and texts
  view: "start",
  notice: null,
  table: null, // {key, text, index, own, picks}
  sheet: null, // the server's reading of that text: {text, index, tree, titles}
  step: null, // how many events are played on the table shown; null for all
  drawer: null,
  aim: null, // a request to click on cards or players
};

let draw = () => {};
let due = false;

export function drawWith(drawing) {
  draw = drawing;
  draw();
}

export function set(changes = {}) {
  Object.assign(state, changes);
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

let fading;

export function notify(text, bad = false) {
  clearTimeout(fading);
  set({ notice: { text, bad } });
  if (!bad) fading = setTimeout(() => set({ notice: null }), 7000);
}

export const complain = ({ faults }) => notify(faults.map((fault) => fault.message).join("\n"), true);

export function go(view, changes = {}) {
  set({ view, aim: null, ...changes });
  const query = `?${new URLSearchParams({ view, ...(state.table && { table: state.table.key }) })}`;
  if (query !== location.search || location.hash) history.pushState(null, "", query);
  localStorage.place = query;
  scrollTo(0, 0);
}
