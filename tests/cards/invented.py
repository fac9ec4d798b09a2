"""Invented cards, in the shapes of the two services."""

import json

THEFT = "When this creature enters, gain control of target creature until end of turn."
OLD_THEFT = "When Mire Cutpurse enters the battlefield, gain control of target creature until end of turn."
NONSENSE = "Whenever a gong is struck, each player swaps hats."


def scryfall(name, text="", type_line="Creature — Rogue", **more):
    numbers = {"power": "2", "toughness": "3"} if "Creature" in type_line else {}
    printed = {"mana_cost": "{1}{U}", "type_line": type_line, "oracle_text": text, **numbers}
    return {"object": "card", "name": name, "layout": "normal", **printed, **more}


def two_faced(front, back, layout="transform", **more):
    name = f"{front['name']} // {back['name']}"
    return {"object": "card", "name": name, "layout": layout, "card_faces": [front, back], **more}


def mtgjson(name, text="", foreign=(), **more):
    """As poor as the oldest files: no numbers, cost or colours."""
    names = [{"language": language, "name": printed} for language, printed in dict(foreign).items()]
    return {"name": name, "layout": "normal", "type": "Creature — Rogue", "text": text, "foreignData": names, **more}


def atomic(*faces, date="2021-09-27"):
    data = {}
    for face in faces:
        data.setdefault(face["name"], []).append(face)
    return {"meta": {"date": date, "version": "5"}, "data": data}


def lines(cards):
    return "".join(f"{json.dumps(card)}\n" for card in cards).encode()


BUNDLED = [
    scryfall("Mire Cutpurse", f"Flying\n{THEFT}"),
    scryfall("Ælfric's Jötun-Herd"),
    scryfall("Orla, Tide Warden", type_line="Legendary Creature — Wizard"),
    scryfall("Orla, Tide Queen", type_line="Legendary Creature — Noble"),
    scryfall("Gong Ringer", NONSENSE),
    scryfall("Fen Herald", f"{NONSENSE}\n{THEFT}"),
    scryfall("Ash Pike"),
    scryfall("Ash, Pike", power="7"),
    scryfall("_____ Newt"),
    two_faced(scryfall("Ebb", "Destroy target creature.", "Instant"), {"name": "Surge"}, "split"),
    two_faced(
        scryfall("Meek Miller"), scryfall("Mill Horror", "Flying", mana_cost="", power="5"), color_identity=["U"]
    ),
]
