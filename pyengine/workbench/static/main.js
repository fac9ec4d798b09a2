// The frame of the page: which screen is shown, the language, and the keys that work everywhere.
import { icon, select, waiting } from "./core/controls.js";
import { drawDialog } from "./core/dialog.js";
import { h, patch } from "./core/dom.js";
import { fetchKept } from "./core/kept.js";
import { ask, askAgain } from "./core/server.js";
import { complain, drawWith, go, set, state } from "./core/state.js";
import { LANGUAGES, say } from "./core/words.js";
import { isLink, openFiles, openLink } from "./table/sharing.js";
import { hear, openTable, redo, title, undo } from "./table/table.js";
import { openRule, rulesView } from "./views/rules.js";
import { addBatch, poll, running, searchesView } from "./views/searches.js";
import { newTable, startView } from "./views/start.js";
import { tableView } from "./views/table.js";
import { addTexts, textsView } from "./views/texts.js";
import { wordingsView } from "./views/wordings.js";

const VIEWS = {
  start: startView,
  table: tableView,
  wordings: wordingsView,
  texts: textsView,
  rules: rulesView,
  searches: searchesView,
};
const OF_A_TABLE = ["table", "wordings"];
const DROPPED = { texts: addTexts, rules: openRule, searches: addBatch };

async function speak(lang) {
  const catalogue = await ask("GET", `catalogue/${lang}`);
  if (catalogue.faults) complain(catalogue);
  else set({ lang, catalogue });
}

function masthead() {
  const link = (view) => {
    const onclick = (event) => (
      event.preventDefault(),
      OF_A_TABLE.includes(view) && !state.table ? newTable(view) : go(view)
    );
    const count = view === "searches" && running() > 0 && h("span.count", null, running());
    return h(
      "a",
      { href: `?view=${view}`, onclick, "aria-current": view === state.view && "page" },
      say(`nav.${view}`),
      count,
    );
  };
  const dark = state.theme ? state.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const languages = Object.entries(LANGUAGES).map(([value, text]) => ({ value, text }));
  return h(
    "header.top",
    null,
    h("span.brand", null, h("b", null, "800.4"), "pyengine"),
    h("nav", null, Object.keys(VIEWS).map(link)),
    select(languages, state.lang, (lang) => speak((localStorage.lang = lang)), { "aria-label": say("language") }),
    icon("◐", say(dark ? "light" : "dark"), () => set({ theme: (localStorage.theme = dark ? "light" : "dark") })),
  );
}

function draw() {
  const { view, notice } = state;
  const ofTable = OF_A_TABLE.includes(view);
  document.documentElement.lang = state.lang;
  document.documentElement.style.colorScheme = document.body.style.colorScheme = state.theme;
  document.title = `${(ofTable && title()) || say(`nav.${view}`)} · pyengine`;
  const toast =
    notice &&
    h(
      ".toast",
      { class: { bad: notice.bad } },
      h("p", null, notice.text),
      icon("×", say("close"), () => set({ notice: null })),
    );
  patch(document.getElementById("app"), [
    masthead(),
    h(`main.view-${view}`, null, ofTable && !state.sheet ? waiting() : VIEWS[view]()),
    h(".notices", { role: "status" }, toast),
  ]);
  drawDialog();
}

async function arrive(query) {
  if (isLink()) return (set({ view: "start" }), openLink());
  const asked = new URLSearchParams(query);
  const [view, key] = [Object.hasOwn(VIEWS, asked.get("view")) ? asked.get("view") : "start", asked.get("table")];
  if (key !== state.table?.key && /^table-/.test(key) && key in state.kept)
    return openTable({ ...state.kept[key], key }, view);
  set({ view: OF_A_TABLE.includes(view) && !state.table ? "start" : view });
}

function onKey(event) {
  if (event.key === "Escape" && state.aim) set({ aim: null });
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if (
    state.view !== "table" ||
    !["z", "y"].includes(key) ||
    event.target.matches("textarea:not(#yaml), dialog *") ||
    (event.target.matches("input") && event.target.value !== (event.target.props.value ?? ""))
  )
    return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
}

function onDrop(event) {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  const files = [...event.dataTransfer.files];
  const isText = !DROPPED[state.view] && !/\.(ya?ml|json|jsonl)$/i.test(files[0].name);
  if (isText) go("texts");
  (DROPPED[state.view] ?? openFiles)(files);
}

const preferred = [localStorage.lang, ...navigator.languages.map((tag) => tag.slice(0, 2))];
await speak(preferred.find((code) => code in LANGUAGES) ?? "en");
await fetchKept(hear);
await arrive(location.search || localStorage.place);
drawWith(draw);
poll();
addEventListener("popstate", () => arrive(location.search));
addEventListener("keydown", onKey);
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", onDrop);
addEventListener("focus", () => askAgain((slot) => slot.offline));
