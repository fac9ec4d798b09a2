"""The few abilities that are written out in overrides.yaml."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from pyengine.model.card import Ability


@cache
def overrides() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8")))


def overridden(name: str, abilities: list[Ability]) -> tuple[Ability, ...]:
    left = dict(overrides().get(name, {}))
    return tuple(
        replace(ability, status=own["status"], plays=own["plays"], skips=tuple(own.get("skips", ())))
        if (own := left.pop(ability.kind, None))
        else ability
        for ability in abilities
    )
