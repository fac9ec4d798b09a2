"""What only the stories of a variant say: about objects, and about life, poison and cards."""

from dataclasses import replace

from pyengine.generate.draft import Draft, is_permanent
from pyengine.model.scenario import Scenario
from pyengine.model.things import GameObject

_KEYWORDS = {"lifelink": 0.25, "trample": 0.35, "deathtouch": 0.15, "indestructible": 0.08}
_ENCHANTS = (("creature",), ("creature",), ("player",), ("artifact", "land"), ("aura",))


def detailed(draft: Draft, thing: GameObject) -> GameObject:
    if not draft.table:
        return thing
    if not thing.types and thing.kind == "card" and draft.chance(0.6):
        thing = replace(thing, types=(draft.pick(("artifact", "enchantment", "land", "planeswalker")),))
    if thing.kind == "copy" and thing.types == ("creature",) and draft.chance(0.4):
        thing = replace(thing, types=(draft.pick(("artifact", "enchantment")),))
    if "creature" in thing.types and draft.chance(0.85):
        keywords = tuple(word for word, likelihood in _KEYWORDS.items() if draft.chance(likelihood))
        toughness = draft.dice.randint(1, 4) if draft.chance(0.9) else None
        thing = replace(thing, power=draft.pick((0, 1, 2, 2, 3, 3, 4, 6)), toughness=toughness, keywords=keywords)
    if "aura" in thing.types and not (thing.attached_to or thing.targets) and draft.chance(0.7):
        thing = replace(thing, enchants=draft.pick(_ENCHANTS))
    if thing.kind == "ability" and draft.chance(0.7) and (source := draft.find(_has_abilities)):
        thing = replace(thing, source=source.name)
    if thing.kind == "card" and thing.zone == "exile":
        return _in_exile(draft, thing)
    hideable = thing.kind == "card" and "creature" in thing.types and thing.zone in ("battlefield", "stack")
    return replace(thing, face_down=hideable and draft.chance(0.12))


def _has_abilities(thing: GameObject) -> bool:
    return is_permanent(thing) or "phenomenon" in thing.types or "scheme" in thing.types


def _in_exile(draft: Draft, card: GameObject) -> GameObject:
    if draft.chance(0.4):
        card = replace(card, exiled_from=draft.pick(("battlefield", "hand", "hand", "graveyard", "library")))
    if draft.chance(0.6) and (jailer := draft.find(is_permanent)):
        card = replace(card, exiled_by=card.exiled_until_leaves or jailer.name)
    if draft.chance(0.3):
        card = replace(card, face_down=True, keywords=("foretell",) if draft.chance(0.5) else ())
    return card


def with_totals(draft: Draft, story: Scenario) -> Scenario:
    """Likely leavers are close to losing, though nobody has lost yet."""
    dice, table = draft.dice, draft.table
    asked = any(test.startswith("life") for trigger in story.triggers for test in trigger.condition)
    counted = draft.seats if asked else draft.present  # an `if` needs the total of whoever may control it
    sides = {player: player in draft.doomed for player in counted}
    fatal = 10
    if table and table.variant == "two_headed_giant":
        teams = {name: members for name, members in table.teams.items() if members[0] in counted}
        sides = {name: any(each in draft.doomed for each in members) for name, members in teams.items()}
        fatal = 5 + 5 * len(table.side(draft.turn))
    if asked or draft.chance(0.9):
        life = {side: dice.randint(1, 4 if low else 12) for side, low in sides.items() if asked or draft.chance(0.92)}
        story = replace(story, life=life)
    if draft.chance(draft.stress("losing", 0.2, 0.7)):
        story = replace(story, poison={side: fatal - dice.randint(1, 6) for side in sides if draft.chance(0.8)})
    if draft.step == "opening":
        return replace(story, hand=dict.fromkeys(draft.present, 7), library=dict.fromkeys(draft.present, 5))
    for zone, sizes in (("hand", (0, 3, 7, 8)), ("library", (4, 9) if draft.fight else (0, 0, 1, 2, 9))):
        if draft.chance(draft.stress("losing", 0.2, 0.6)):
            counts = {player: draft.pick(sizes) for player in draft.present if draft.chance(0.7)}
            story = replace(story, hand=counts) if zone == "hand" else replace(story, library=counts)
    commanders = [each.name for each in draft.objects if "commander" in each.types]
    hurt = [player for player in draft.present if commanders and draft.chance(0.7)]
    return replace(story, commander_damage={each: {draft.pick(commanders): dice.randint(17, 20)} for each in hurt})
