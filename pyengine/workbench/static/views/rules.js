// House rules: write one, play the table under it, and compare it with today's rule.
import {
  checkbox,
  download,
  editor,
  faultList,
  faultText,
  filePicker,
  icon,
  labelled,
  select,
  toggle,
  uploaded,
} from "../core/controls.js";
import { chooser, confirmed } from "../core/dialog.js";
import { button, h } from "../core/dom.js";
import { record, shapeOf } from "../core/form.js";
import { forget, keep, keptOf, newKey } from "../core/kept.js";
import { ask, follow, post } from "../core/server.js";
import { complain, go, set, state } from "../core/state.js";
import { entryOf, keysOf, listOf, wordOf } from "../core/tree.js";
import { spelt } from "../core/wordings.js";
import { clauseName, keyName, say } from "../core/words.js";
import { playUnder } from "../table/table.js";
import { search } from "./searches.js";
import { newTable } from "./start.js";
import { sides } from "./wordings.js";

const FILES = /^files:.*(\n[ \t-].*)*\n?/m; // the ASP is beside the manifest here
let opened = null;
let queue = Promise.resolve();

export async function playOnTable(wording, view = "table") {
  if (!state.table) await newTable(view);
  await playUnder(wording);
  go(view);
}

function add(name, manifest, asp = "") {
  keep((opened = newKey("rule")), { name, manifest: manifest.replace(FILES, ""), asp });
}

export async function openRule(files) {
  const texts = await Promise.all(
    files.map(async (file) => ({ name: file.name, ...(await post("open", { files: [await uploaded(file)] })) })),
  );
  const { true: rules = [], false: [manifest] = [] } = Object.groupBy(texts, ({ name }) => name.endsWith(".lp"));
  const failed = texts.find((one) => one.faults);
  if (failed) complain(failed);
  else if (manifest) add(manifest.name.replace(/\.\w+$/, ""), manifest.text, rules.map((one) => one.text).join("\n"));
}

const rewrite = (key, changes) => keep(key, { ...state.kept[key], ...changes });

function edit(key, ...edits) {
  queue = queue.then(async () => {
    const found = await ask("POST", "sheet", { text: state.kept[key].manifest, index: 0, edits });
    if (found.faults) complain(found);
    else rewrite(key, { manifest: found.text });
  });
}

// A sentence is ticked if the rule has it. Ticking writes `add` and `drop`.
function sentences(key, tree) {
  const { editions, current, sentences: all } = state.catalogue;
  const parent = editions.find(({ name }) => name === String(tree.parent ?? "current").replace(/^current$/, current));
  if (!parent) return null;
  const box = ([name, { says }]) => {
    const list = parent.sentences.includes(name) ? "drop" : "add";
    const listed = listOf(tree[list]).includes(name);
    const flip = () => {
      tree[list] = listed ? listOf(tree[list]).filter((one) => one !== name) : [...listOf(tree[list]), name];
      edit(key, tree[list].length ? { path: [list], set: tree[list] } : { path: [list], remove: true });
      set();
    };
    return checkbox(says, listed === (list === "add"), flip);
  };
  const clauses = Map.groupBy(
    Object.entries(all).filter(([, one]) => one.clause),
    ([, one]) => one.clause,
  );
  const clause = ([name, held]) =>
    h(
      "fieldset",
      null,
      h("legend", null, parent.clauses[name] && h("span.rule", null, parent.clauses[name]), " ", clauseName(name)),
      held.map(box),
    );
  return h("details.fold.panel", null, h("summary", null, say("rules.sentences")), [...clauses].map(clause));
}

function provisions(key, tree, faults) {
  const forms = state.catalogue.vocabulary.house_rules;
  const doc = { key, tree, faults, edit: (one) => edit(key, one), namesOf: () => [] };
  const names = keysOf(tree.provisions);
  const provision = (name) => {
    const path = ["provisions", name];
    const given = tree.provisions[name];
    const form = entryOf(forms, wordOf(listOf(given?.when)[0])) ?? forms.leftover;
    const rename = ({ target }) => edit(key, { path, key: target.value.trim() });
    const head = h(
      ".head",
      null,
      h("input.code", { value: name, onchange: rename, "aria-label": keyName("name") }),
      icon("×", `${say("form.remove")}: ${name}`, () => edit(key, { path, remove: true })),
    );
    const inAsp = given?.replaces || (given?.clause && !given.when);
    return h(
      ".provision.panel",
      null,
      head,
      inAsp
        ? h("p", null, String(given.says ?? ""))
        : record(shapeOf(form).keys, { doc, path, label: name }, { first: given?.then ? [] : ["instead"] }),
    );
  };
  const free = [...Array(names.length + 1).keys()]
    .map((place) => `rule_${place + 1}`)
    .find((name) => !names.includes(name));
  const add = () =>
    edit(key, { path: ["provisions", free], set: { when: ["leftover"], instead: [{ move: { to: "graveyard" } }] } });
  return [
    names.map(provision),
    h(".row", null, button(say("rules.add"), add, { class: { add: true } }), h("span.quiet", null, say("rules.about"))),
  ];
}

function save({ name, manifest, asp }) {
  const stem =
    name
      .replace(/[^a-z0-9]+/gi, "-")
      .replace(/^-|-$/g, "")
      .toLowerCase() || "rule";
  download(stem, ".yaml", asp.trim() ? `${manifest.trimEnd()}\nfiles: [${stem}.lp]\n` : manifest);
  if (asp.trim()) download(stem, ".lp", asp);
}

function editing(key) {
  const rule = state.kept[key];
  const { current, editions } = state.catalogue;
  const slot = follow("house_rule", [rule.name, rule.manifest, rule.asp], async () => ({ edition: await spelt(key) }));
  const tree = follow(`sheet#${key}`, rule.manifest, () => ({ text: rule.manifest, index: 0, edits: [] })).data?.tree;
  const parents = [
    { value: "current", text: say("today") },
    ...editions.map(({ name }) => ({ value: name, text: name })),
  ];
  const pair = () => (
    Object.assign(sides, {
      one: { wording: current, readings: [] },
      other: { wording: key, readings: [] },
      history: false,
    }),
    state.table ? go("wordings") : newTable("wordings")
  );
  const sound = { disabled: Boolean(slot.faults) };
  const inAsp = (fault) => fault.file === "ASP";
  return [
    h(
      ".pair-of",
      null,
      labelled(
        keyName("name"),
        h("input", {
          value: rule.name,
          onchange: ({ target }) => rewrite(key, { name: target.value.trim() || rule.name }),
        }),
      ),
      labelled(
        say("rules.parent"),
        select(parents, String(tree?.parent ?? "current"), (parent) => edit(key, { path: ["parent"], set: parent })),
      ),
    ),
    tree && [provisions(key, tree, slot.faults ?? []), sentences(key, tree)],
    h(
      "details.fold.panel",
      { key: "yaml", mounted: (element) => (element.open = true) },
      h("summary", null, "YAML"),
      editor(
        rule.manifest,
        (manifest) => rewrite(key, { manifest }),
        slot.faults?.filter((fault) => !inAsp(fault)),
        { "aria-label": "YAML" },
      ),
    ),
    h(
      "details.fold.panel",
      { key: `asp ${key}`, mounted: (element) => (element.open = Boolean(rule.asp)) },
      h("summary", null, say("rules.asp")),
      editor(rule.asp, (asp) => rewrite(key, { asp }), slot.faults?.filter(inAsp), { "aria-label": "ASP" }),
    ),
    slot.data &&
      h(".panel.differs-by", { "aria-busy": slot.busy }, h("b", null, say("rules.against")), differences(slot.data)),
    h(
      ".row.actions",
      null,
      faultList(slot, (fault) => (inAsp(fault) ? "ASP · " : "") + faultText(fault)),
      button(say("play_under"), () => playOnTable(key), { class: { primary: true }, ...sound }),
      button(say("rules.pair"), pair, sound),
      button(say("rules.search"), () => search("compare", current, key), sound),
      button(say("searches.kind.audit"), () => search("audit", key), sound),
      button(say("save"), () => save(rule)),
    ),
  ];
}

function differences({ added, dropped, reordered }) {
  const lines = [
    dropped.map((says) => h("p", null, h("del", null, says))),
    added.map((says) => h("p", null, h("ins", null, says))),
    reordered ? [h("p", null, say("rules.reordered"))] : [],
  ].flat();
  return lines.length ? lines : h("p.quiet", null, say("rules.same"));
}

export function rulesView() {
  const rules = keptOf("rule").sort((one, other) => one.name.localeCompare(other.name));
  if (!(opened in state.kept)) opened = rules[0]?.key;
  const drafts = () =>
    state.catalogue.examples
      .filter((one) => one.kind === "draft")
      .map((one) => ({ value: one, text: one.title, about: one.name }));
  const listed = ({ key, name }) =>
    h(
      "li",
      { key },
      toggle(name, key === opened, () => ((opened = key), set())),
      icon("×", `${say("delete")}: ${name}`, () =>
        confirmed(say("delete_for_good", { name }), say("delete"), () => forget(key)),
      ),
    );
  const shelf = h(
    ".shelf",
    null,
    button(say("rules.new"), () => add(say("names.rule"), "parent: current\n"), { class: { primary: true } }),
    chooser(say("rules.copy"), drafts, (draft) => add(`${draft.name} (2)`, draft.text, draft.asp)),
    filePicker(say("open"), openRule, { multiple: true }),
    h("ul.plain", null, rules.map(listed)),
  );
  return [
    h("h1", null, say("nav.rules")),
    h(
      ".shelved",
      null,
      shelf,
      h(".opened", { key: opened }, opened ? editing(opened) : h("p.hint", null, say("rules.hint"))),
    ),
  ];
}
