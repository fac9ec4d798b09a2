// Adding cards by name, plain objects, effects, triggers and seats.
import { labelled, select } from "../core/controls.js";
import { item, openDialog } from "../core/dialog.js";
import { button, h } from "../core/dom.js";
import { follow, post } from "../core/server.js";
import { complain, notify, set } from "../core/state.js";
import { capital, keyName, say, wordName } from "../core/words.js";
import { openDrawer } from "./drawer.js";
import { attach } from "./menus.js";
import { edit, freeName, players } from "./table.js";

const ZONES = ["battlefield", "hand", "graveyard", "exile", "library", "stack", "command"];
const NAMES = ["Alex", "Bianca", "Carlos", "Dana", "Eli", "Fay", "Gus", "Hana"];
const PLAIN = { creature: { types: ["creature"] }, token: { kind: "token", types: ["creature"] }, object: {} };
const form = { typed: "", active: 0, owner: null, zone: "", open: false };

const owner = () => (players().includes(form.owner) ? form.owner : players()[0]);
const update = (changes) => (Object.assign(form, changes), set());

export function addFor(player) {
  update({ owner: player });
  document.getElementById("adder").focus();
}

// Each is {name, keys}. It gives the names that they got.
async function place(objects) {
  const names = [];
  const entry = ({ name, keys }) => {
    names.push(freeName(name, names));
    return { path: ["objects", names.at(-1)], set: { ...keys, owner: owner(), ...(form.zone && { zone: form.zone }) } };
  };
  return (await edit(() => objects.map(entry))) ? names : [];
}

async function addListed(text) {
  const found = await post("listed", { text });
  if (found.faults) return complain(found);
  const names = await place(found.objects);
  const plain = [...new Set(found.objects.filter((one) => !one.keys.card).map((one) => one.name))];
  if (plain.length) notify(say("add.unknown", { names: plain.join(", ") }), true);
  if (names.length === 1 && found.objects[0].aura && ["", "battlefield"].includes(form.zone)) attach(names[0]);
}

const completions = (text) => follow("names", text, () => ({ text }));

function options(typed, names) {
  const cards = names.map((name) => ({ text: name, add: () => addListed(name) }));
  const plain = ([kind, keys]) => ({
    text: say(`add.${kind}`, { name: typed }),
    plain: true,
    add: () => place([{ name: typed, keys }]),
  });
  return [...cards, ...Object.entries(PLAIN).map(plain)];
}

function combobox() {
  const typed = form.typed.trim();
  const slot = typed && completions(typed);
  const offered = typed && form.open ? options(typed, slot.data?.names ?? []) : [];
  const take = (option) => (update({ typed: "", active: 0 }), option.add());
  const takeActive = async () => {
    const { active } = form;
    update({ typed: "", active: 0 });
    const names = slot.busy && !active ? (await post("names", { text: typed })).names : slot.data?.names; // Enter came first
    options(typed, names ?? [])[active]?.add();
  };
  const onkeydown = (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || !typed) return;
    if (by) update({ open: true, active: offered.length ? (form.active + by + offered.length) % offered.length : 0 });
    else if (event.key === "Enter") takeActive();
    else if (event.key === "Escape") update({ open: false });
    else return;
    event.preventDefault();
  };
  const onpaste = (event) => {
    const text = event.clipboardData.getData("text").trim();
    if (text.includes("\n")) (event.preventDefault(), addListed(text));
  };
  const option = (one, number) =>
    h(
      "li",
      {
        key: one.text,
        id: `offer-${number}`,
        role: "option",
        "aria-selected": number === form.active,
        class: { plain: one.plain },
        onmousedown: (event) => (event.preventDefault(), take(one)),
      },
      one.text,
    );
  return h(
    ".combobox",
    null,
    h("input", {
      id: "adder",
      role: "combobox",
      value: form.typed,
      placeholder: say("add.placeholder"),
      autocomplete: "off",
      "aria-label": say("add.label"),
      "aria-autocomplete": "list",
      "aria-controls": "offers",
      "aria-expanded": offered.length > 0,
      "aria-activedescendant": offered.length ? `offer-${form.active}` : null,
      oninput: (event) => update({ typed: event.target.value, active: 0, open: true }),
      onblur: () => update({ open: false }),
      onkeydown,
      onpaste,
    }),
    h(
      "ul",
      {
        id: "offers",
        role: "listbox",
        "aria-label": say("add.label"),
        "aria-busy": Boolean(slot?.busy),
        hidden: !offered.length,
      },
      offered.map(option),
    ),
  );
}

function pasteList() {
  let text = "";
  const area = h("textarea", { rows: 10, oninput: (event) => (text = event.target.value) });
  openDialog(say("add.list"), () => [
    labelled(say("add.list_about", { player: owner() }), area),
    item(say("form.add"), () => addListed(text), { class: { primary: true } }),
  ]);
}

async function addThing(list, keys) {
  const path = [list, freeName(say(`names.${list}`))];
  if (await edit({ path, set: keys })) openDrawer({ kind: "thing", path });
}

function addSeat() {
  edit(() => ({
    path: ["players"],
    set: [...players(), freeName(NAMES.find((name) => freeName(name) === name) ?? keyName("player"))],
  }));
}

export function adder() {
  const zones = [
    { value: "", text: say("add.usual") },
    ...ZONES.map((zone) => ({ value: zone, text: capital(wordName(zone)) })),
  ];
  return h(
    ".adder",
    null,
    combobox(),
    select(
      players().map((name) => ({ value: name, text: name })),
      owner(),
      (name) => update({ owner: name }),
      { "aria-label": keyName("owner"), title: keyName("owner") },
    ),
    select(zones, form.zone, (zone) => update({ zone }), { "aria-label": keyName("zone"), title: keyName("zone") }),
    h(
      ".row",
      null,
      button(say("add.list"), pasteList),
      button(say("add.effect"), () => addThing("effects", {})),
      button(say("add.trigger"), () => addThing("triggers", {})),
      button(say("add.seat"), addSeat),
    ),
  );
}
