"""The keys of teams and variants: their second spellings, and the checks on how they are written."""

from collections import Counter
from collections.abc import Mapping

from pyengine.files.hints import fold, quote
from pyengine.model.scenario import Scenario
from pyengine.scenario.reader import Reader


def respelt(reader: Reader, given: dict[str, object], players: tuple[str, ...]) -> dict[str, object]:
    """One number for `range` or for a total is everybody's, and a list under `turn` is the markers."""
    found = dict(given)
    teams = given.get("teams") if fold(str(given.get("variant"))) == "two_headed_giant" else None
    sides = tuple(teams) if isinstance(teams, Mapping) else players
    for key in ("range", "life", "poison", "hand", "library"):
        if isinstance(given.get(key), str | int | float) and not reader.is_null(given[key]):
            found[key] = dict.fromkeys(sides if key in ("life", "poison") else players, given[key])
    if isinstance(turn := given.get("turn"), list | tuple) and turn:
        found["turn"] = turn[0]
        if len(turn) > 1 or fold(str(given.get("variant"))) == "grand_melee":
            if "markers" in given:
                reader.fault("`turn` lists the markers, so leave `markers` out", turn, "turn")
            found["markers"] = turn
    return found


def first_seat(turn: str, teams: Mapping[str, tuple[str, ...]], left: tuple[str, ...]) -> str:
    """A team's turn is written as that of its first player who is still there."""
    members = teams.get(turn) or (turn,)
    return next((player for player in members if player not in left), members[0])


def check_seating(reader: Reader, scenario: Scenario, given: Mapping[str, object]) -> None:
    """rules/step/well_formed.lp knows what each variant needs."""
    counts = Counter(player for members in scenario.teams.values() for player in members)
    for player in scenario.players if scenario.teams else ():
        if counts[player] != 1:
            message = f"{quote(player)} must be on exactly one team, and is listed {counts[player]} times"
            reader.fault(message, given["teams"], "teams")
    for team in (team for team, members in scenario.teams.items() if not members):
        reader.fault(f"the team {quote(team)} has no player", given["teams"], "teams", team)
    for key in ("left", "markers"):
        if len(set(getattr(scenario, key))) < len(getattr(scenario, key)):
            reader.fault(f"`{key}` names a player twice", given[key], key)
