// The panel beside the table: a form, the YAML, or the causes of something.
import { checkbox, editor, faultList, faultText, icon, labelled } from "../core/controls.js";
import { button, h } from "../core/dom.js";
import { field, record, shapeOf } from "../core/form.js";
import { set, state } from "../core/state.js";
import { keysOf, listOf } from "../core/tree.js";
import { keyName, message, say } from "../core/words.js";
import { answer, documentOf, edit, type, valueAt } from "./table.js";
import { explanation } from "./why.js";

export const LISTS = ["objects", "effects", "triggers"];
const FIRST = {
  objects: ["owner", "under", "zone", "types"],
  effects: ["control", "to", "until"],
  triggers: ["source", "then"],
  setup: ["title", "variant", "teams", "turn", "step", "life"],
};
let opener = null;

export function openDrawer(drawer) {
  opener = document.activeElement;
  set({ drawer });
  requestAnimationFrame(() => {
    const faulty = drawer.line ? selectLine(drawer.line) : document.querySelector('.drawer [aria-invalid="true"]');
    (faulty ?? document.querySelector(".drawer"))?.focus();
  });
}

export function closeDrawer() {
  set({ drawer: null });
  opener?.focus();
}

// The form that has this path's field; or else its line.
export function openAt({ path, line }) {
  const isPart = [...LISTS, "events"].includes(path[0]);
  if (state.sheet.broken || !path.length || (isPart && valueAt(path.slice(0, 2)) === undefined))
    openDrawer({ kind: "yaml", line });
  else
    openDrawer(
      isPart && path.length > 1
        ? { kind: path[0] === "events" ? "event" : "thing", path: path.slice(0, 2) }
        : { kind: "setup" },
    );
}

function selectLine(line) {
  const area = document.getElementById("yaml");
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.closest(".editor").scrollTop = (line - 5) * parseFloat(getComputedStyle(area).lineHeight);
  return area;
}

function yaml() {
  const { faults } = answer();
  const fault = (one) =>
    one.line ? button(faultText(one), () => selectLine(one.line).focus(), { class: { link: true } }) : one.message;
  return [
    editor(state.table.text, type, faults, { id: "yaml", "aria-label": "YAML", "aria-invalid": Boolean(faults) }),
    faultList(answer(), fault),
  ];
}

export function switchReading(name) {
  const { names } = state.catalogue.readings.find((one) => one.name === name);
  const given = listOf(valueAt(["readings"]));
  const others = given.filter((one) => !names.includes(one));
  const wanted = others.length < given.length ? others : [...given, name];
  edit(wanted.length ? { path: ["readings"], set: wanted } : { path: ["readings"], remove: true });
}

export function readingBoxes(chosen, change) {
  return state.catalogue.readings.map((one) =>
    checkbox(
      [one.other, h("small", null, say("readings.default", { says: one.default }))],
      one.names.some((name) => chosen.includes(name)),
      () => change(one.name),
    ),
  );
}

const scenarioKeys = () => shapeOf(state.catalogue.vocabulary.scenario).keys;

function thing({ path }) {
  const [list, name] = path;
  const { keys } = shapeOf(shapeOf(shapeOf(scenarioKeys()[list].shape).value).record);
  const rename = async ({ target }) => {
    const wanted = target.value.trim();
    if (wanted && (await edit({ rename: [name, wanted] })))
      (Object.assign(state.drawer, { path: [list, wanted] }), set());
  };
  const tools = [
    keysOf(valueAt([list])).indexOf(name) > 0 && button(say("form.earlier"), () => edit({ path, move: -1 })),
    button(say("form.remove"), () => (edit({ path, remove: true }), closeDrawer()), { class: { danger: true } }),
  ];
  return [
    labelled(keyName("name"), h("input", { value: name, onchange: rename })),
    record(keys, { doc: documentOf(), path, label: name }, { first: FIRST[list] }),
    h(".row", null, tools),
  ];
}

const event = ({ path }) =>
  field(shapeOf(state.catalogue.vocabulary.event), { doc: documentOf(), path, label: say("event") });

const KINDS = {
  yaml: [() => "YAML", yaml],
  setup: [
    () => say("setup"),
    () =>
      record(scenarioKeys(), { doc: documentOf(), path: [] }, { first: FIRST.setup, without: [...LISTS, "events"] }),
  ],
  readings: [
    () => say("readings.title"),
    () => [h("p.quiet", null, say("readings.about")), readingBoxes(listOf(valueAt(["readings"])), switchReading)],
  ],
  thing: [({ path }) => path[1], thing],
  event: [({ path }) => message("html.steps.event", { number: path[1] + 1 }), event],
  why: [({ name }) => name, explanation],
};

export function drawer() {
  const shown = state.drawer;
  if (!shown || (shown.path && valueAt(shown.path) === undefined)) return null;
  const [heading, content] = KINDS[shown.kind];
  const onkeydown = (pressed) => pressed.key === "Escape" && (pressed.stopPropagation(), closeDrawer());
  return h(
    `section.drawer.of-${shown.kind}`,
    { tabindex: -1, "aria-labelledby": "drawer-title", onkeydown },
    h(".head", null, h("h2", { id: "drawer-title" }, heading(shown)), icon("×", say("close"), closeDrawer)),
    h(".content", { key: shown.kind }, content(shown)),
  );
}
