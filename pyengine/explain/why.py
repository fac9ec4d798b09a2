"""`why`: the chain of causes behind a result, or what prevented another."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike

from pyengine.explain.account import Account
from pyengine.explain.alternatives import other_readings, other_wordings
from pyengine.explain.causes import is_open
from pyengine.explain.house_rules import unapplied
from pyengine.explain.misses import Misses
from pyengine.explain.subject import Cell, Wish, cells_of, known_name, names_in, roles_of, unknown_name, wish_for
from pyengine.explain.trace import Trace
from pyengine.explain.tree import ChainLink, Tree
from pyengine.explain.words import Words, change_of
from pyengine.language.messages import language
from pyengine.language.story import caution_text, table_name, value_name
from pyengine.lookup.editions import EditionLike
from pyengine.lookup.examples import text_file
from pyengine.model.explanation import Explanation, Reason
from pyengine.model.keywords import ROLES
from pyengine.model.outcome import GAME, Value
from pyengine.model.result import Change
from pyengine.playing import ScenarioLike, edition_for, one_scenario
from pyengine.solver.terms import as_atom

Quotes = Mapping[str, str]


def why(
    scenario: ScenarioLike,
    name: str,
    *,
    instead: Value | None = None,
    edition: EditionLike | None = None,
    readings: Iterable[str] = (),
    lang: str = "en",
    full: bool = False,
    text: Quotes | str | PathLike[str] | None = None,
) -> Explanation:
    """Why an object, effect, trigger, player, question or key of the game ends as it does.

    With `instead`, why it does not end with that value. `text` is a rules file to quote from.
    """
    words = _words(scenario, edition, readings, lang)
    trace = words.trace
    if (known := known_name(name, trace.encoded)) is None:
        raise unknown_name(name, names_in(trace.encoded))
    wish = None if instead is None else wish_for(instead, known, trace.encoded, trace.result, words.language)
    because = _Explainer(words, known, wish, full, _quotes(text)).reasons()
    cited = {reason.provision for root in because for reason in root.walk()}
    bearing = {"younger_rule": cited, "older_rule": cited, "unplayed": trace.encoded.numbers}
    cautions = [c for c in trace.result.cautions if c.subject in bearing.get(c.kind, (known,))]
    return Explanation(
        trace.result.title,
        trace.result.edition,
        known,
        _question(words, known, wish),
        tuple(because),
        instead=str(wish.value) if wish else None,
        is_result=wish.is_met(trace.result) if wish else None,
        cautions=tuple(caution_text(caution, words.language, trace.edition) for caution in cautions),
        lang=words.language.code,
    )


def reasons(
    scenario: ScenarioLike,
    edition: EditionLike | None = None,
    lang: str = "en",
    *,
    readings: Iterable[str] = (),
    text: Quotes | str | PathLike[str] | None = None,
    wanted: Callable[[Change], bool] = lambda _: True,
) -> dict[Change, Reason]:
    """The short chain of causes for each change of the scenario's result, from one play. Its root is the change."""
    words = _words(scenario, edition, readings, lang)
    causes, quotes = Misses(words).causes, _quotes(text)
    found: dict[Change, Reason] = {}
    for moment in words.trace.moments:
        for kind in ("noticed", "change"):
            for report in moment.step.answer[kind]:
                if (change := change_of(moment, (kind, *report))) not in found and wanted(change):
                    tree = Tree(words.trace.edition, words.language, False, quotes)
                    (found[change],) = tree.grow([causes.change(moment, (kind, *report))])
    return {change: found[change] for change in words.trace.result.changes if wanted(change)}


def _words(given: ScenarioLike, edition: EditionLike | None, readings: Iterable[str], lang: str) -> Words:
    spoken, scenario = language(lang), one_scenario(given)
    return Words(Trace(scenario, edition_for(scenario, edition, readings)), spoken)


def _quotes(text: Quotes | str | PathLike[str] | None) -> Quotes | None:
    if text is None or isinstance(text, Mapping):
        return text
    from pyengine.text.quotes import quotes

    return quotes(text_file(text))


def _question(words: Words, name: str, wish: Wish | None) -> str:
    is_key = name in GAME and name not in words.trace.encoded.numbers
    shown = table_name(name, words.language) if is_key else words.name(name)
    if wish is None:
        return words.say("question.why", name=shown)
    table, value = table_name(wish.cell.words, words.language), value_name(wish.cell.words, wish.value, words.language)
    if wish.cell.table == "game":
        return words.say("question.game_not", table=table, value=value)
    return words.say(
        "question.why_not", name=wish.cell.name if wish.cell.name != name else shown, table=table, value=value
    )


class _Explainer:
    def __init__(self, words: Words, name: str, wish: Wish | None, full: bool, quotes: Quotes | None) -> None:
        self.words, self.trace, self.wish, self.full, self.quotes = words, words.trace, wish, full, quotes
        encoded, result = self.trace.encoded, self.trace.result
        ever = {*self.trace.scenario.roles.items(), *((change.table, change.value) for change in result.changes)}
        held = (
            cell for cell in roles_of(name, encoded) if cell.name in (*ROLES, "winner") and (cell.name, name) in ever
        )
        cells = sorted((*cells_of(name, encoded, result), *held), key=lambda cell: cell.table == "in_range")
        self.cells: list[Cell] = [wish.cell] if wish else cells
        self.lacking: list[str] = []
        self._subject = encoded.numbers.get(name)

    def reasons(self) -> list[Reason]:
        misses = Misses(self.words)
        accounts: dict[object, Account] = {}
        for end in self.trace.ends:
            account = Account(misses, end)
            accounts.setdefault(tuple(map(account.value, self.cells)), account)
        found: list[Reason] = []
        for account in accounts.values():
            told = self._tell(account)
            found += told if len(accounts) == 1 else [Reason(self._heading(account), because=tuple(told))]
        return found + self._tree().grow(self._alternatives())

    def _tree(self) -> Tree:
        return Tree(self.trace.edition, self.words.language, self.full, self.quotes)

    def _tell(self, account: Account) -> list[Reason]:
        tree, wish, main = self._tree(), self.wish, self.cells[0]
        if wish is None:
            return self._tell_all(account, tree)
        if account.has(wish):
            return tree.grow([ChainLink(self.words.say("is_result")), *account.result(main)])
        obstacles, lacking = account.obstacles(wish)
        self.lacking += lacking
        cited = {link.provision for link in obstacles}
        house_rules = unapplied(account.misses, account.end, as_atom(main.thing)[1])
        obstacles += (link for link in house_rules if link.provision not in cited)
        actual = [replace(link, repeats=True) for link in account.result(main, searching=False)]
        return tree.grow([*obstacles, ChainLink(self.words.say("instead"), actual.copy)])

    def _tell_all(self, account: Account, tree: Tree) -> list[Reason]:
        """What happened comes first. What stayed as it was is only looked into if nothing happened."""
        cells = account.notable(self.cells)
        touched = list(filter(account.is_touched, cells))
        is_side = cells[0].table in ("player", "result")  # its entries cause one another, so each is told to its end
        told: list[Reason] = []
        for group in [[cell] for cell in touched] if is_side else [touched]:
            told += tree.grow(link for cell in group for link in account.result(cell))
        told += tree.grow(account.other_changes(cells[0]))
        unplayed = list(account.never_played(cells[0]))
        searching = self.full or not (told or unplayed)
        told += tree.grow(link for cell in cells if cell not in touched for link in account.result(cell, searching))
        return told + tree.grow(unplayed)

    def _heading(self, account: Account) -> str:
        """A choice that nothing depends on is named only if it is about the subject."""
        moments = list(account.end.history())[::-1]
        idle = {one for moment in moments for one in moment.step.apart if self._subject not in as_atom(one[0])}
        path = tuple(
            one for moment in moments for one in moment.step.chosen if is_open(moment, one[0]) and one not in idle
        )
        language = self.words.language
        return language.say("story.branch", choices=language.join(self.words.choices(path)))

    def _alternatives(self) -> Sequence[ChainLink]:
        if self.wish is None or self.wish.is_met(self.trace.result):
            return list(other_readings(self.words, self.cells))
        lacking = dict.fromkeys(self.lacking)
        return [*other_readings(self.words, self.cells, self.wish), *other_wordings(self.words, self.wish, lacking)]
