from pyengine.text.diff import diff
from pyengine.text.marks import marks


def changes(result):
    return [(change.clause, change.change) for change in result.clauses]


def changed(old, new):
    return [(mark.kind, mark.text.strip()) for mark in marks(old, new) if mark.kind != "same"]


def test_a_change_is_unreviewed_until_both_wordings_are_known(club):
    assert changes(diff(*club)) == [
        ("leaving", "unreviewed"),
        ("no_control", "added"),
        ("combat_damage", "unreviewed"),
        ("turn_continues", "moved"),
    ]


def test_moved_editorial_and_meaning_are_told_apart(club, reviewed):
    old, new = (reviewed(path.read_text("utf-8"), path.stem) for path in club)
    result = diff(old, new)
    assert [change for _, change in changes(result)] == ["meaning", "added", "editorial", "moved"]
    assert (result.lead.change, result.clauses[0].reordered, result.clauses[1].added) == ("same", True, ("no_token",))
    assert [bool(change.witness) for change in result.clauses] == [True, True, False, False]
    assert changes(diff(new, old))[1] == ("no_control", "removed")


def test_a_dropped_not_is_never_editorial(retold, reviewed, save):
    result = diff(reviewed(retold["en"]), save(retold["en"].replace("does not start", "does start")))
    assert [change for change in changes(result) if change[1] != "same"] == [("turn_skipped", "unreviewed")]


def test_reviewed_translations_are_the_same_clause_for_clause(retold, reviewed):
    result = diff(reviewed(retold["fr"], "french"), reviewed(retold["ja"], "japanese"))
    assert (len(result.clauses), result.differs) == (14, False)


def test_clauses_in_another_language_are_never_called_added_or_removed(club, save):
    german = save(
        "800.4a Wenn ein Spieler die Partie verlässt, geht das Spiel weiter.\n800.4k Der Zug wird nicht beendet."
    )
    assert {change for _, change in changes(diff(club[0], german))} == {"unreviewed"}


def test_words_are_marked_and_quotes_are_not():
    assert changed("It isn't dealt to “them”.", 'It isn’t assigned to "them".') == [
        ("removed", "dealt"),
        ("added", "assigned"),
    ]


def test_characters_are_marked_in_japanese():
    assert changed("ターンは始まらない。", "ターンは始まる。") == [("removed", "らない。"), ("added", "る。")]
