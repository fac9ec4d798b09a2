// Searches and batches. They run on the server, which the page asks for their progress.
import { checkbox, editor, filePicker, labelled, report, select, toggle, uploaded, waiting } from "../core/controls.js";
import { chooser } from "../core/dialog.js";
import { button, h } from "../core/dom.js";
import { ask, post } from "../core/server.js";
import { complain, go, set, state } from "../core/state.js";
import { isOwn, nameOf, spelt } from "../core/wordings.js";
import { capital, keyName, say, wordName } from "../core/words.js";
import { edit, openTable, playUnder } from "../table/table.js";
import { side } from "./wordings.js";

const KINDS = ["compare", "find", "audit", "revisions", "check"];
const SIZES = ["players", "objects", "effects", "triggers", "events", "time_limit"];
const form = {
  kind: "compare",
  one: { readings: [] },
  other: { readings: [] },
  bounds: {},
  topics: [],
  files: [],
  consistent: false,
  query: null,
};
const results = new Map();
let jobs = [];
let opened = null;
let polling;

const update = (changes) => (Object.assign(form, changes), set());
const queries = () => state.catalogue.examples.filter((one) => one.kind === "query");
const query = () => form.query ?? queries().find((one) => one.name === "lose-a-card-to-exile").text;
const chosen = (name) =>
  form[name].wording ??
  (name === "one" && form.kind === "compare" ? state.catalogue.editions.at(-1).name : state.catalogue.current);

export const running = () => jobs.filter((job) => job.state === "running").length;

export async function poll() {
  clearTimeout(polling);
  jobs = (await ask("GET", "jobs")).jobs ?? [];
  opened ??= jobs[0]?.id;
  if (running()) polling = setTimeout(poll, 500);
  set();
}

export async function search(kind, one, other) {
  go("searches");
  update({ kind, one: { wording: one, readings: [] }, other: { wording: other, readings: [] } });
  await start();
}

async function start() {
  const { kind, files, consistent } = form;
  const names = { compare: ["one", "other"], find: ["one"], audit: ["one"] }[kind] ?? [];
  const body = { ...form.bounds, topics: form.topics, query: query(), consistent: consistent || null };
  for (const name of names) body[name] = { of: await spelt(chosen(name)), readings: form[name].readings };
  if (names.length) body.under = JSON.stringify([chosen(names.at(-1)), form[names.at(-1)].readings]);
  if (kind === "check") body.files = await Promise.all(files.map(uploaded));
  const subject = kind === "check" ? files.map((file) => file.name) : names.map((name) => nameOf(chosen(name)));
  const title = [say(`searches.kind.${kind}`), subject.join(", ").slice(0, 120)].filter(Boolean).join(": ");
  const found = await post(`jobs/${kind}?${new URLSearchParams({ title })}`, body);
  if (found.faults) return complain(found);
  opened = found.id;
  await poll();
  document.querySelector(".job")?.scrollIntoView({ block: "nearest" });
}

function scope() {
  const { scope: sizes, search } = state.catalogue;
  const bound = (name) => (value) => update({ bounds: { ...form.bounds, [name]: value || null } });
  const size = (name) =>
    labelled(
      keyName(name),
      h("input", {
        inputmode: "numeric",
        value: form.bounds[name],
        placeholder: sizes[name] ?? search[name],
        oninput: (event) => bound(name)(event.target.value),
      }),
    );
  const topic = (name) =>
    checkbox(capital(state.catalogue.messages[`reports.topic.${name}`] ?? name), form.topics.includes(name), (on) =>
      update({ topics: on ? [...form.topics, name] : form.topics.filter((one) => one !== name) }),
    );
  const variants = search.variants.map((value) => ({ value, text: wordName(value) }));
  return h(
    "details.fold.panel",
    null,
    h("summary", null, say("searches.scope")),
    h(".sizes", null, SIZES.map(size)),
    labelled(keyName("variant"), select(variants, form.bounds.variant ?? search.variants[0], bound("variant"))),
    h("p", null, h("b", null, say("searches.topics"))),
    search.topics.map(topic),
  );
}

export async function addBatch(files) {
  update({ kind: "check", files });
}

function fields() {
  const wording = (name, label) => side(label, form[name], chosen(name), (wanted) => (form[name].wording = wanted));
  const samples = () => queries().map(({ title, text }) => ({ value: text, text: title }));
  return {
    compare: () => [wording("one", say("wordings.one")), wording("other", say("wordings.other")), scope()],
    find: () => [
      chooser(say("searches.samples"), samples, (text) => update({ query: text })),
      editor(query(), (text) => update({ query: text }), null, { "aria-label": say("searches.query") }),
      wording("one", keyName("edition")),
      scope(),
    ],
    audit: () => [wording("one", keyName("edition")), scope()],
    revisions: scope,
    check: () => [
      h(
        ".drop",
        null,
        h("p", null, form.files.map((file) => file.name).join(", ") || say("searches.drop")),
        filePicker(say("texts.choose"), addBatch, { multiple: true }),
      ),
      checkbox(say("searches.consistent"), form.consistent, (consistent) => update({ consistent })),
    ],
  }[form.kind]();
}

async function openBoard({ text, title, under }) {
  const [wording, readings] = under?.startsWith("[") ? JSON.parse(under) : [under, []];
  await openTable({ text, own: isOwn(wording) ? wording : null });
  if (wording && !isOwn(wording)) await playUnder(wording);
  if (readings.length) await edit({ path: ["readings"], set: readings });
  if (title && !state.sheet.tree.title) await edit({ path: ["title"], set: capital(title) });
}

function outcome({ id }) {
  if (!results.has(id)) {
    results.set(id, null);
    ask("GET", `jobs/${id}`).then((found) => (results.set(id, found), set()));
  }
  const found = results.get(id);
  if (!found) return waiting();
  const board = (one) =>
    button(say("searches.open", { title: one.title || say("untitled") }), () => openBoard(one), {
      class: { primary: true },
    });
  return [
    found.boards?.length > 0 && h(".row.boards", null, found.boards.map(board)),
    report({ faults: found.faults, data: found.html && found }),
  ];
}

function job(one) {
  const { id, title, state: stands, progress, seconds } = one;
  const [value, max] = progress?.total ? [progress.done, progress.total] : [seconds, progress?.limit];
  const told = progress?.total
    ? say("searches.count", progress)
    : max
      ? say("searches.timed", { seconds, limit: max })
      : say("working");
  const ended = ["done", "failed"].includes(stands);
  const cancel = () => ask("DELETE", `jobs/${id}`).then(poll);
  return h(
    "li.job",
    { key: id },
    h(
      ".row",
      null,
      ended
        ? button(title, () => ((opened = opened === id ? false : id), set()), {
            class: { link: true },
            "aria-expanded": opened === id,
          })
        : h("b", null, title),
      h(
        `span.badge.${{ done: "harmless", failed: "outcome" }[stands] ?? "undecided"}`,
        null,
        say(`searches.state.${stands}`),
      ),
      stands === "running" && button(say("cancel"), cancel),
    ),
    stands === "running" &&
      h(
        ".progress",
        null,
        h("progress", { "aria-label": title, max: max ?? 1, value: max ? value : 0 }),
        h("span.quiet", null, told),
      ),
    ended && opened === id && outcome(one),
  );
}

export function searchesView() {
  const kinds = h(
    ".chips",
    null,
    KINDS.map((kind) => toggle(say(`searches.kind.${kind}`), form.kind === kind, () => update({ kind }))),
  );
  const begin = button(say("searches.start"), start, {
    class: { primary: true },
    disabled: form.kind === "check" && !form.files.length,
  });
  return [
    h("h1", null, say("nav.searches")),
    h(
      ".shelved.wide",
      null,
      h(".shelf", null, kinds, h("p.quiet", null, say(`searches.about.${form.kind}`)), fields(), begin),
      h(".opened", null, jobs.length ? h("ul.plain", null, jobs.map(job)) : h("p.hint", null, say("searches.hint"))),
    ),
  ];
}
