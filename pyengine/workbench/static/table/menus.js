// What a click on a card or a player offers. Each action only writes keys and events; the engine judges them.
import { labelled } from "../core/controls.js";
import { closeDialog, item, openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { state } from "../core/state.js";
import { entryOf, isMapping } from "../core/tree.js";
import { capital, keyName, message, optionName, say, wordName } from "../core/words.js";
import { aim } from "./aim.js";
import { abilities, cardOf } from "./cards.js";
import { departure } from "./departure.js";
import { LISTS, openDrawer } from "./drawer.js";
import { addEvent, answer, edit, events, freeName, moment, namesOf, players, step, valueAt } from "./table.js";

const ZONES = ["battlefield", "graveyard", "exile", "hand", "library", "stack", "command"];

const group = (heading, ...content) => h("section", null, h("h3", null, heading), content);
const nowHeading = () => (step() ? say("menu.after", { number: step() }) : say("menu.first"));
const why = (name) =>
  answer().data && item(say("menu.why"), () => openDrawer({ kind: "why", name }), { class: { primary: true } });
const editing = (path) => [
  item(say("menu.edit"), () => openDrawer({ kind: "thing", path })),
  item(say("form.remove"), () => edit({ path, remove: true }), { class: { danger: true } }),
];

function chips(label, values, act, text = (value) => value, current = undefined) {
  const chip = (value) =>
    item(text(value), () => act(value), current !== undefined && { "aria-pressed": value === current });
  return h(".chips", { role: "group", "aria-label": label }, h("span", null, label), values.map(chip));
}

// Attackers are declared together, and so are blockers.
function declare(word, name, other) {
  const last = events()[step() - 1];
  return isMapping(entryOf(last, word))
    ? edit({ path: ["events", step() - 1, word, name], set: other })
    : addEvent({ [word]: { [name]: other } });
}

function withTargets(word, name, more, edits) {
  aim(
    say("aim.targets", { name }),
    (targets) => addEvent({ [word]: { object: name, ...more, ...(targets.length && { targets }) } }, edits),
    true,
  );
}

export function attach(name) {
  aim(say("aim.host", { name }), ([host]) => edit({ path: ["objects", name, "attached_to"], set: host }));
}

function objectNow(name) {
  const zone = entryOf(moment()?.outcome.zone, name) ?? valueAt(["objects", name, "zone"]) ?? "battlefield";
  const onTable = [zone].flat().includes("battlefield");
  const control = (until) => (to) =>
    addEvent({ add_effect: { name: freeName(say("names.control", { name })), control: name, to, ...until } });
  const activated = cardOf(name)?.abilities.filter((one) => ["activated", "mana"].includes(one.kind)) ?? [];
  const activate = (_, place) =>
    item(activated.length > 1 ? say("menu.activate_nth", { number: place + 1 }) : say("menu.activate"), () =>
      withTargets("activate", name, place ? { ability: place + 1 } : {}),
    );
  const fromHand = [
    { path: ["objects", name, "zone"], set: "hand" },
    ...["attached_to", "under"].map((key) => ({ path: ["objects", name, key], remove: true })),
  ];
  const buttons = [
    !onTable && item(say("menu.cast"), () => withTargets("cast", name)),
    onTable &&
      valueAt(["objects", name, "card"]) &&
      item(say("menu.cast_instead"), () => withTargets("cast", name, {}, fromHand)),
    activated.map(activate),
    onTable &&
      item(say("menu.attack"), () => aim(say("aim.defender", { name }), ([other]) => declare("attack", name, other))),
    onTable &&
      step() > 0 &&
      item(say("menu.attach"), () =>
        aim(say("aim.host", { name }), ([to]) => addEvent({ attach: { object: name, to } })),
      ),
    onTable &&
      item(say("menu.block"), () => aim(say("aim.attacker", { name }), ([other]) => declare("block", name, other))),
  ];
  return group(
    nowHeading(),
    h(".row", null, buttons),
    chips(
      say("menu.move"),
      ZONES.filter((one) => one !== zone),
      (to) => addEvent({ move: { object: name, to } }),
      wordName,
    ),
    chips(say("menu.gain"), players(), control({})),
    chips(say("menu.borrow"), players(), control({ until: "end_of_turn" })),
  );
}

function objectAtStart(name) {
  const path = ["objects", name];
  const given = (key) => valueAt([...path, key]);
  const choose = (key) => (value) => edit({ path: [...path, key], set: value });
  // For a card such as Banishing Light that starts on the battlefield, the format takes its targets to be in exile.
  const exiles = state.catalogue.exiling.includes(given("card")) && (given("zone") ?? "battlefield") === "battlefield";
  const exiled = (targets) =>
    targets
      .filter((one) => exiles && valueAt(["objects", one]))
      .map((one) => ({ path: ["objects", one, "zone"], set: "exile" }));
  const target = (targets) =>
    edit(
      targets.length ? { path: [...path, "targets"], set: targets } : { path: [...path, "targets"], remove: true },
      exiled(targets),
    );
  return group(
    message("html.steps.start"),
    chips(keyName("owner"), players(), choose("owner"), undefined, given("owner") ?? given("under") ?? null),
    chips(keyName("under"), players(), choose("under"), undefined, given("under") ?? given("owner") ?? null),
    chips(
      keyName("zone"),
      ZONES,
      choose("zone"),
      wordName,
      given("zone") ?? entryOf(answer().data?.steps[0].outcome.zone, name) ?? null,
    ),
    h(
      ".row",
      null,
      item(say("menu.attach"), () => attach(name)),
      item(say("menu.target"), () => aim(say("aim.targets", { name }), target, true)),
      editing(path),
    ),
  );
}

export function thingMenu(name, anchor) {
  const list = LISTS.find((one) => valueAt([one, name]) !== undefined);
  const content = () => {
    if (namesOf("object").includes(name))
      return [why(name), abilities(name), objectNow(name), list && objectAtStart(name)];
    const end =
      namesOf("effect").includes(name) &&
      group(
        nowHeading(),
        item(optionName("end_effect"), () => addEvent({ end_effect: name })),
      );
    return [why(name), end, list && group(message("html.steps.start"), h(".row", null, editing([list, name])))];
  };
  openDialog(name, content, { anchor });
}

function playerAtStart(name) {
  const has = (path, label) => {
    const on = valueAt(path) === name;
    return item(label, () => edit(on ? { path, remove: true } : { path, set: name }), { "aria-pressed": on });
  };
  const entry = (value, change, props) =>
    h("input", { value, onchange: ({ target }) => change(target.value.trim()), ...props });
  const life = (total) => edit(total ? { path: ["life", name], set: total } : { path: ["life", name], remove: true });
  const rename = (wanted) => wanted && (edit({ rename: [name, wanted] }), setTimeout(closeDialog));
  return group(
    message("html.steps.start"),
    h(
      ".chips",
      null,
      has(["turn"], say("menu.turn")),
      ["monarch", "initiative"].map((role) => has(["roles", role], capital(wordName(role)))),
    ),
    h(
      ".pair-of",
      null,
      labelled(keyName("name"), entry(name, rename)),
      labelled(keyName("life"), entry(valueAt(["life", name]), life, { placeholder: say("menu.untracked") })),
    ),
    h(
      ".row",
      null,
      item(say("menu.teams"), () => openDrawer({ kind: "setup" })),
      item(say("menu.unseat"), () => edit({ path: ["players", players().indexOf(name)], remove: true }), {
        class: { danger: true },
      }),
    ),
  );
}

export function playerMenu(name, anchor) {
  const happen = (word) => item(say(`menu.${word}`), () => addEvent({ [word]: name }));
  const crown = item(say("menu.crown"), () => addEvent({ take_role: { role: "monarch", player: name } }));
  const content = () => [
    group(nowHeading(), h(".row", null, happen("concede"), happen("lose"), crown)),
    playerAtStart(name),
    why(name),
    answer().data && departure(name),
  ];
  openDialog(name, content, { anchor });
}
