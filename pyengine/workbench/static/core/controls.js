// Small pieces that several views share.
import { button, h } from "./dom.js";
import { askAgain } from "./server.js";
import { say } from "./words.js";

export const icon = (sign, label, onclick, props) =>
  button(sign, onclick, { class: { icon: true }, "aria-label": label, title: label, ...props });
export const labelled = (text, control) => h("label.labelled", null, h("span", null, text), control);
export const toggle = (label, on, onclick, props) => button(label, onclick, { "aria-pressed": Boolean(on), ...props });

export function checkbox(label, checked, change, props) {
  const box = h("input", {
    type: "checkbox",
    checked: Boolean(checked),
    onchange: (event) => change(event.target.checked),
    ...props,
  });
  return h("label.check", null, box, h("span", null, label));
}

// Each option is {value, text}, or {text, options} for a group. A value that is none of them is shown too.
export function select(options, value, change, props) {
  const all = options.flatMap((one) => one.options ?? one);
  const stray = all.some((one) => one.value === (value ?? "")) ? [] : [{ value: value ?? "", text: value }];
  const draw = (one) =>
    one.options
      ? one.options.length > 0 && h("optgroup", { label: one.text }, one.options.map(draw))
      : h("option", { value: one.value }, one.text);
  return h(
    "select",
    { value, onchange: (event) => change(event.target.value), ...props },
    [...stray, ...options].map(draw),
  );
}

export function filePicker(label, take, props) {
  const onchange = (event) => take([...event.target.files]).finally(() => (event.target.value = ""));
  return h("label.button", null, label, h("input.unseen", { type: "file", onchange, ...props }));
}

export function editor(text, change, faults, props) {
  const faulty = new Set(faults?.map((fault) => fault.line));
  const lines = text.split("\n");
  const gutter = h(
    ".gutter",
    { "aria-hidden": true },
    lines.map((_, place) => h("", { class: { faulty: faulty.has(place + 1) } }, place + 1)),
  );
  const size = { rows: lines.length + 1, cols: lines.reduce((most, line) => Math.max(most, line.length), 0) + 2 };
  const oninput = (event) => change(event.target.value);
  return h(
    ".editor",
    null,
    gutter,
    h("textarea", { value: text, oninput, wrap: "off", spellcheck: "false", autocapitalize: "off", ...size, ...props }),
  );
}

export const faultText = (fault) =>
  fault.line ? say("fault_at", { line: fault.line, message: fault.message }) : fault.message;

export function faultList(slot, draw = faultText) {
  if (!slot.faults) return null;
  const again = slot.offline && button(say("again"), () => askAgain((one) => one.offline));
  return h(
    ".faults",
    { role: "alert" },
    h(
      "ul",
      null,
      slot.faults.map((fault) => h("li", null, draw(fault))),
    ),
    again,
  );
}

export const waiting = () => h("p.waiting", { role: "status" }, say("working"));

// A part of one of the engine's own pages.
export function report(slot) {
  if (!slot.data && !slot.faults) return waiting();
  return h(
    ".result",
    { "aria-busy": Boolean(slot.busy) },
    faultList(slot),
    slot.data && h(".report", { html: slot.data.html }),
  );
}

export async function uploaded(file) {
  const reader = new FileReader();
  await new Promise((done) => ((reader.onloadend = done), reader.readAsDataURL(file)));
  return { name: file.name, data: reader.result?.split("base64,")[1] ?? "" };
}

export function download(title, ending, text) {
  const name =
    title
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 60)
      .toLowerCase() || "table";
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
