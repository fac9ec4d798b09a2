// Files, the exported page, and links.
import { download, labelled, uploaded } from "../core/controls.js";
import { item, openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { keep, newKey } from "../core/kept.js";
import { post } from "../core/server.js";
import { complain, notify, state } from "../core/state.js";
import { isOwn } from "../core/wordings.js";
import { say } from "../core/words.js";
import { openTable, question, title } from "./table.js";

const LINK = "#table=";
const LARGEST = 2_000_000; // bytes that a link may unpack to

export async function openFiles([file]) {
  const found = file && (await post("open", { files: [await uploaded(file)] }));
  if (found) await (found.faults ? complain(found) : openTable({ text: found.text }));
}

export const saveFile = () => download(title(), ".yaml", state.table.text);

export async function exportPage() {
  const found = await post("page", await question());
  if (found.faults) complain(found);
  else download(title(), ".html", found.html);
}

async function through(bytes, transform) {
  const [parts, reader] = [[], new Blob([bytes]).stream().pipeThrough(transform).getReader()];
  for (let size = 0, part; !(part = await reader.read()).done; parts.push(part.value)) {
    if ((size += part.value.length) > LARGEST) throw new RangeError();
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

// The table is after the `#`, which a browser sends to no server.
export async function copyLink() {
  const { text, index, picks, own } = state.table;
  if (isOwn(own) && own.startsWith("text")) return notify(say("link.no_text"), true);
  const { name, manifest, asp } = state.kept[own] ?? {};
  const packed = await through(
    JSON.stringify({ text, index, picks, rule: isOwn(own) && { name, manifest, asp } }),
    new CompressionStream("deflate"),
  );
  const code = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  const link = `${location.origin}/${LINK}${code}`;
  const copied = await navigator.clipboard.writeText(link).then(
    () => true,
    () => false,
  );
  const box = h("textarea.code", { readonly: true, rows: 4, value: link, onfocus: (event) => event.target.select() });
  openDialog(say(copied ? "link.copied" : "link.title"), () => labelled(say("link.about"), box));
}

export const isLink = () => location.hash.startsWith(LINK);

export async function openLink() {
  const code = location.hash.slice(LINK.length).replaceAll("-", "+").replaceAll("_", "/");
  history.replaceState(null, "", "/");
  let given;
  try {
    const bytes = Uint8Array.from(atob(code), (letter) => letter.charCodeAt(0));
    given = JSON.parse(new TextDecoder().decode(await through(bytes, new DecompressionStream("deflate"))));
  } catch {
    given = null;
  }
  if (typeof given?.text !== "string") return notify(say("link.broken"), true);
  const picks = Array.isArray(given.picks)
    ? given.picks.filter((pick) => pick?.length === 2 && pick[0]?.length === 4)
    : [];
  const table = { text: given.text, index: Math.max(0, given.index | 0), picks };
  return given.rule ? askConsent(table, given.rule) : openTable(table);
}

// Nothing of the house rule is kept, or sent to the server, until the user agrees.
function askConsent(table, rule) {
  const [name, manifest, asp] = [rule.name, rule.manifest, rule.asp].map((part) => String(part ?? ""));
  const agree = () => {
    const own = newKey("rule");
    keep(own, { name, manifest, asp });
    openTable({ ...table, own });
  };
  const content = () => [
    h("p", null, say("link.consent_about")),
    [manifest, asp].map((text) => text && h("pre", null, text)),
    h(
      ".row",
      null,
      item(say("link.without"), () => openTable(table)),
      item(say("link.agree"), agree, { class: { primary: true } }),
    ),
  ];
  openDialog(say("link.consent"), content, { insists: true });
}
