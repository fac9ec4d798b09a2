// The one dialog: a menu beside what was clicked, or a question in the middle of the screen.
import { button, h, patch } from "./dom.js";
import { say } from "./words.js";

const dialog = document.getElementById("dialog");
const MANY = 12; // options, past which there is a box to narrow them
let shown = null;

dialog.addEventListener("mousedown", (event) => event.target === dialog && !shown?.insists && closeDialog());
dialog.addEventListener("close", () => dialog.open || closeDialog());

export function openDialog(title, content, { anchor, insists } = {}) {
  closeDialog();
  shown = { title, content, insists, box: anchor?.getBoundingClientRect() };
  dialog.className = anchor ? "menu" : "";
  drawDialog();
  dialog.showModal();
  dialog.querySelector(".content :is(input[autofocus], textarea, button)")?.focus({ preventScroll: true });
  drawDialog();
}

export function closeDialog() {
  shown = null;
  dialog.close();
  patch(dialog, []);
}

export function drawDialog() {
  if (!shown) return;
  const close = button("×", closeDialog, { class: { icon: true }, "aria-label": say("close") });
  patch(dialog, [
    h(
      ".sheet",
      null,
      h(".head", null, h("h2", { id: "dialog-title" }, shown.title), close),
      h(".content", null, shown.content()),
    ),
  ]);
  if (!shown.box) return;
  const { left, right, top } = shown.box;
  const x = right + dialog.offsetWidth + 16 < innerWidth ? right + 8 : left - dialog.offsetWidth - 8;
  dialog.style.setProperty("--x", `${Math.max(8, x)}px`);
  dialog.style.setProperty("--y", `${Math.max(8, Math.min(top, innerHeight - dialog.offsetHeight - 8))}px`);
}

// A button of a menu, which closes the menu first.
export function item(label, act, props) {
  return button(label, () => (closeDialog(), act()), props);
}

// A button that offers `options()`, each as {value, text, about}.
export function chooser(label, options, pick, props) {
  const option = ({ value, text, about }) => item([text, about && h("small", null, about)], () => pick(value));
  const open = (event) => {
    let typed = "";
    const all = options();
    const fitting = () => all.filter(({ text, about }) => `${text} ${about || ""}`.toLowerCase().includes(typed));
    const filter = {
      autofocus: true,
      placeholder: say("filter"),
      "aria-label": say("filter"),
      oninput: ({ target }) => ((typed = target.value.trim().toLowerCase()), drawDialog()),
      onkeydown: (pressed) =>
        pressed.key === "Enter" &&
        !pressed.isComposing &&
        (pressed.preventDefault(), dialog.querySelector(".options button")?.click()),
    };
    openDialog(label, () => [all.length > MANY && h("input", filter), h(".options", null, fitting().map(option))], {
      anchor: event.currentTarget,
    });
  };
  return button(label, open, { "aria-haspopup": "dialog", ...props });
}

export function confirmed(question, label, act) {
  openDialog(question, () =>
    h(
      ".row",
      null,
      item(say("cancel"), () => {}),
      item(label, act, { class: { danger: true } }),
    ),
  );
}
