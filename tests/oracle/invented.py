"""Short ways to compile a card of our own invention."""

import yaml

from pyengine.model.card import Face
from pyengine.oracle.compiler import compile_face

NAME = "Gong Ringer"


def card(text, type_line="Creature — Elf", name=NAME, **printed):
    return compile_face(Face(name, type_line, text, **printed))


def ability(text, type_line="Creature — Elf", name=NAME):
    (only,) = card(text, type_line, name).abilities
    return only


def spell(text):
    return ability(text, "Sorcery")


def data(written):
    return yaml.safe_load(written)


def events(played):
    """What it plays, with its labels renamed a, b, c in the order in which they are given."""
    plays = played.plays["triggers"][0] if "triggers" in played.plays else played.plays
    names = {}

    def renamed(piece, key=None):
        if key in ("as", "noted"):
            return names.setdefault(piece, "abcdefgh"[len(names)])
        if isinstance(piece, dict):
            return {key: renamed(value, key) for key, value in piece.items()}
        return [renamed(item) for item in piece] if isinstance(piece, list) else piece

    return renamed(plays.get("then", []))
