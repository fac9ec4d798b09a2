// The seats around the table, and what lies between them.
import { button, h } from "../core/dom.js";
import { set, state } from "../core/state.js";
import { entryOf, isMapping, keysOf, listOf } from "../core/tree.js";
import { capital, keyName, message, say, wordName } from "../core/words.js";
import { addFor } from "./adder.js";
import { aimAt } from "./aim.js";
import { coverage } from "./cards.js";
import { departure, touchedBy } from "./departure.js";
import { LISTS } from "./drawer.js";
import { playerMenu, thingMenu } from "./menus.js";
import { answer, isBehind, moment, namesOf, players, valueAt } from "./table.js";

const DORMANT = ["idle", "not_started", "ended", "resolved", "ceased"];
const CROWD = 32; // objects, past which a card shows only what is unusual about it
const MOST_IN_A_TRAY = 8;
const unfolded = new Set();
let resting;

const hue = (seat) => (seat >= 0 && seat !== null ? `.seat${seat % 8}` : "");
const fact = (table, value) => message("html.table.fact", { what: message(`story.table.${table}`), value });
const badge = (one) => h("span.badge", { class: { changed: one.changed } }, one.text);

// While there is no answer, each thing lies where its keys put it, so that it can be mended.
function asWritten() {
  const seats = players().map((name, seat) => ({ name, seat, badges: [], cards: [] }));
  const trays = new Map();
  for (const list of LISTS) {
    for (const name of keysOf(valueAt([list]))) {
      const {
        owner,
        under = owner,
        zone = "battlefield",
      } = isMapping(valueAt([list, name])) ? valueAt([list, name]) : {};
      const card = { name, facts: [], was: [], combat: [], owner: players().indexOf(owner) };
      const seat = list === "objects" && zone === "battlefield" && seats.find((one) => one.name === under);
      const tray = list === "objects" ? wordName(String(zone)) : keyName(list);
      (seat ? seat.cards : trays.set(tray, trays.get(tray) ?? []).get(tray)).push(card);
    }
  }
  return {
    status: [{ text: say("unplayed") }],
    seats,
    sides: [],
    trays: [...trays].map(([name, cards]) => ({ name, cards })),
    unplayed: true,
  };
}

function clickable(name, menu) {
  const aimed = state.aim?.names.includes(name);
  const onclick = (event) => (state.aim ? aimAt(name) : (point(null), menu(name, event.currentTarget)));
  return {
    type: "button",
    key: name,
    "data-name": name,
    onclick,
    ...(state.aim ? { "aria-pressed": aimed } : { "aria-haspopup": "dialog" }),
  };
}

function card(one, holder, touched) {
  const faults = answer().faults?.filter(({ path }) => LISTS.includes(path[0]) && path[1] === one.name) ?? [];
  const isOwn = holder && one.owner === holder.seat;
  const held = holder && (isOwn ? say("own", { player: holder.name }) : fact("controller", holder.name));
  const flags = { changed: one.changed, over: one.over, faulty: faults.length, touched: touched.includes(one.name) };
  return h(
    `button.card${hue(one.owner)}`,
    { ...clickable(one.name, thingMenu), class: flags, title: held },
    h("b", null, one.name),
    one.printed && h("span.printed", null, one.printed),
    one.combat.map((text) => h("span.combat", null, text)),
    one.facts.map((text) => h("span", null, text)),
    held && h("span", { class: { usual: isOwn } }, held),
    one.was.length > 0 &&
      h("span.was", null, message("html.table.was", { facts: one.was.join(message("story.list.separator")) })),
    coverage(one.name),
    faults.map((fault) => h("span.fault", null, fault.message)),
  );
}

function cards(place, holder, touched) {
  return [
    h(
      ".cards",
      null,
      place.cards.map((one) => card(one, holder, touched)),
    ),
    place.omitted > 0 && h("p.quiet", null, message("html.table.unchanged", { count: place.omitted })),
  ];
}

function point(player) {
  clearTimeout(resting);
  if (player) resting = setTimeout(() => set({ pointed: player }), 200);
  else if (state.pointed) set({ pointed: null });
}

function seat(place, table, touched) {
  const team = keysOf(valueAt(["teams"])).find((name) => listOf(valueAt(["teams", name])).includes(place.name));
  const side =
    team &&
    (table.sides.find((one) => one.name === message("html.table.team", { name: team })) ?? { name: team, badges: [] });
  const pointing = {
    onpointerenter: (event) => event.pointerType === "mouse" && point(place.name),
    onfocus: (event) => event.target.matches(":focus-visible") && point(place.name),
    onpointerleave: () => point(null),
    onblur: () => point(null),
  };
  const initial = h("span.initial", { "aria-hidden": true }, [...place.name][0]);
  return h(
    `section.place.seat${hue(place.seat)}`,
    { key: place.seat, "aria-label": place.name, class: { departed: place.departed } },
    h(
      ".nameplate",
      null,
      h(
        "button.player",
        { ...clickable(place.name, playerMenu), ...pointing, key: null },
        initial,
        h("b", null, place.name),
      ),
      side && h("span.side-of", null, side.name, side.badges.map(badge)),
      [...place.badges, place.reach].map((one) => one && badge(one)),
      button("+", () => addFor(place.name), {
        class: { icon: true },
        "aria-label": say("add.for", { player: place.name }),
        title: say("add.for", { player: place.name }),
      }),
    ),
    cards(place, !table.unplayed && place, touched),
    !place.cards.length && !place.omitted && h("p.empty", null, say("no_permanents")),
  );
}

// What a card brings is left off the table while it lies dormant or is long over.
function isOfNote({ name, changed }) {
  const status = Object.values(moment()?.outcome ?? {})
    .map((table) => entryOf(table, name))
    .find(Boolean);
  return changed || !DORMANT.includes(status) || LISTS.some((list) => valueAt([list, name]) !== undefined);
}

function tray(place, touched) {
  const all = place.cards.filter(isOfNote);
  const shown =
    unfolded.has(place.name) || state.aim || all.length <= MOST_IN_A_TRAY + 2 ? all : all.slice(0, MOST_IN_A_TRAY);
  const unfold = () => (unfolded.add(place.name), set());
  return (
    all.length + (place.omitted ?? 0) > 0 &&
    h(
      "section.place.tray",
      {
        key: place.name,
        "aria-label": capital(place.name),
        style: `--cards:${Math.min(Math.max(shown.length, 1), 6)}`,
      },
      h(".nameplate", null, h("b", null, capital(place.name))),
      cards({ ...place, cards: shown }, null, touched),
      shown.length < all.length &&
        button(message("reports.run.more", { count: all.length - shown.length }), unfold, { class: { link: true } }),
    )
  );
}

export function felt() {
  const table = moment()?.table ?? asWritten();
  const pointed = answer().data && !state.aim && state.pointed;
  const touched = pointed ? touchedBy(pointed) : [];
  const half = Math.ceil(table.seats.length / 2);
  const row = (seats, side) =>
    h(
      `.seats.${side}`,
      { key: side },
      seats.map((place) => seat(place, table, touched)),
    );
  return [
    h(
      ".felt.around",
      { "aria-busy": isBehind(), class: { aimed: state.aim, crowded: namesOf("object").length > CROWD } },
      row(table.seats.slice(0, half), "far"),
      row(table.seats.slice(half), "near"),
      h(
        ".middle",
        null,
        h(".status", null, table.status.map(badge)),
        h(
          ".trays",
          null,
          table.trays.map((place) => tray(place, touched)),
        ),
      ),
    ),
    pointed && h(".preview", { role: "status" }, departure(pointed)),
  ];
}
