import pytest

import pyengine
from pyengine import limits
from pyengine.editions.gaps import borrowed
from pyengine.errors import InputError
from pyengine.lookup.editions import find_edition

CURRENT = find_edition("current")


@pytest.fixture
def draft(tmp_path):
    def read(text, name="house.yaml"):
        (tmp_path / name).write_text(text, "utf-8")
        return find_edition(name, beside=tmp_path)

    return read


def test_a_draft_is_named_after_its_file_and_starts_from_the_current_wording(draft):
    edition = draft("title: No change")
    assert (edition.name, edition.official, edition.provisions) == ("house", False, CURRENT.provisions)


def test_dropping_a_clause_drops_all_its_sentences(draft):
    assert CURRENT.provisions - draft("drop: [ante]").provisions == {p.name for p in CURRENT.sentences("ante")}


def test_a_provision_outranks_a_clause_of_the_same_name(draft):
    assert CURRENT.provisions - draft("drop: turn_continues").provisions == {"turn_continues"}


def test_a_replacement_inherits_clause_step_and_question(draft):
    edition = draft("provisions: {rest_buried: {replaces: [rest_exiled], says: To the graveyard.}}")
    own = edition.provision("rest_buried")
    assert (own.kind, own.clause, own.step, own.answers) == ("sentence", "leaving", "rest", ("leftovers",))
    assert "rest_exiled" not in edition.provisions
    assert borrowed(edition) == {}


def test_an_own_provision_answers_what_was_dropped_from_its_clause_alone(draft):
    edition = draft("drop: [orphan, turn_skipped]\nprovisions: {goes_home: {clause: orphan}}")
    assert set(edition.provision("goes_home").answers) == {"orphaned_permanent", "orphaned_spell"}
    assert set(borrowed(edition)) == {"turn_skipped"}


def test_an_own_step_takes_its_place_in_the_order(draft):
    edition = draft("provisions: {p: {clause: leaving, step: gifts}}\norder: [gifts, [owned, effects], stack, rest]")
    assert edition.order == (("gifts",), ("owned", "effects"), ("stack",), ("rest",))


def test_a_new_clause_is_cited_by_its_letter(draft):
    edition = draft("number: 800.10\nletters: {gifts: q}\nprovisions: {p: {clause: gifts}}")
    assert edition.clauses["gifts"] == "800.10q"


def test_paths_start_from_the_manifest_that_gives_them(draft, tmp_path):
    (tmp_path / "base").mkdir()
    (tmp_path / "base/rules.lp").write_bytes("% é\r\np.\r\n".encode("utf-16"))
    (tmp_path / "base/case.yaml").write_text("players: [A, B]")
    (tmp_path / "base/a.json").write_text('{"parent": "fr", "files": ["rules.lp"], "examples": ["case.yaml"]}')
    edition = draft("parent: base\\a.json\nreadings: [zone_count]\nfiles: [base/rules.lp]")
    assert [source.text for source in edition.sources] == ["% é\np.\n"]
    assert (edition.language, edition.examples) == ("fr", (tmp_path / "base/case.yaml",))
    assert "zone_count_is_frozen" in edition.provisions


@pytest.mark.parametrize("name", ["concession", "win_ousts_opponents", "win_ends_game"])
def test_an_own_provision_may_be_named_like_a_bundled_one(draft, tmp_path, name):
    rule = f"leaving_step(rest, zone(O), graveyard, {name}) :- provision({name}), leftover(O)."
    (tmp_path / "house.lp").write_text(rule)
    edition = draft(f"provisions: {{{name}: {{replaces: rest_exiled, says: Mine.}}}}\nfiles: [house.lp]")
    objects = {"Bear": {"owner": "B", "under": "A"}}
    result = pyengine.run(
        {"players": [*"ABC"], "objects": objects, "events": [{"concede": "A"}, {"win": "B"}]}, edition
    )
    cited = {(change["table"], change["provision"], change["rule"]) for change in result.to_json()["changes"]}
    assert {
        ("zone", name, "800.4a"),
        ("result", "concession", "104.3a"),
        ("winner", "win_ends_game", "104.2b"),
    } <= cited
    assert (result.outcome["zone"]["Bear"], result.outcome["player"]["C"]) == ("graveyard", "in_game")
    assert draft(f"parent: house.yaml\ndrop: [{name}]", "child.yaml").provisions == CURRENT.provisions - {"rest_exiled"}


def test_an_edition_can_start_from_nothing(draft):
    variants = "token_owned_by_maker, damage_uses_stack, leaving_game_triggers, entry_is_default"
    edition = draft(f"parent: none\nadd: [owned_leave, {variants}]\norder: [owned, effects, stack, rest]")
    assert [p.name for p in edition.sentences()] == ["owned_leave"]
    with pytest.raises(InputError, match="(?s)needs one of token_owned_by_maker or .*needs `order`"):
        draft("parent: none")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("dorp: [ante]", "did you mean 'drop'?"),
        ("format: 2", "format 1 only"),
        ("name: Current", "would pass for the bundled"),
        ("name: 2014-03-01", "would pass for the bundled"),
        ("parent: curent", "did you mean 'current'?"),
        ("parent: house.yaml", "descend from itself"),
        ("parent: gone.yaml", "no such file"),
        ("translates: fr", "official wording"),
        ("date: soon", "year, month and day"),
        ("language: Klingon", "a code such as"),
        ("letters: {orphans: c}", "did you mean 'orphan'?"),
        ("drop: [ante_stay]", "did you mean 'ante_stays'?"),
        ("drop: [orphan_by_entry]", "it has orphan_by_default"),
        ("drop: [aura_lets_go]", "needs one of aura_lets_go or aura_holds_on"),
        ("add: [ante]", "is a clause"),
        ("add: [steps_at_once, steps_in_written_order]", "not both"),
        ("add: [ante_stays]\ndrop: [ante_stays]", "both added and dropped"),
        ("order: [owned, effects, stack]", "'rest' exactly once"),
        ("order: [owned, effects, stack, rest, rest]", "'rest' exactly once"),
        ("order: [owned, efects, stack, rest]", "did you mean 'effects'?"),
        ("provisions: {p: {clause: leaving, step: gifts}}", "'gifts' exactly once"),
        ("provisions: {My rule: {clause: ante}}", "lower-case"),
        ("provisions: {ante_stays: {clause: ante}}", "is taken"),
        ("provisions: {p: {says: Something.}}", "needs a `clause`"),
        ("provisions: {p: {clause: orphans}}", "did you mean 'orphan'?"),
        ("provisions: {p: {replaces: [aura_lets_go]}}", "takes sentences"),
        ("files: [gone.lp]", "there is no file"),
        ("review: [A doubtful sentence.]", "A doubtful sentence."),
    ],
)
def test_one_slip_is_one_fault_on_its_line(draft, text, cause):
    with pytest.raises(InputError) as caught:
        draft("title: A draft\n" + text)
    [fault] = caught.value.faults
    assert cause in fault.message
    assert fault.file.endswith("house.yaml")
    assert fault.line == 2


def test_the_line_of_parents_is_limited(draft, tmp_path):
    for number in range(limits.PARENTS):
        (tmp_path / f"{number}.yaml").write_text(f"parent: {number - 1}.yaml" if number else "title: First")
    assert find_edition(tmp_path / f"{limits.PARENTS - 1}.yaml").provisions == CURRENT.provisions
    with pytest.raises(InputError, match="limit of 50 manifests"):
        draft(f"parent: {limits.PARENTS - 1}.yaml")
