from unittest.mock import patch

from tests.attack.__main__ import main


def test_a_few_attacks_find_no_false_verdict():
    assert main(["--count", "1"]) == 0


def test_a_proof_that_always_succeeds_is_caught(capsys):
    with patch("tests.attack.rules.same_step", lambda *_, **__: True):
        assert main(["--count", "1", "--only", "mutants"]) == 1
    with patch("tests.attack.queries.is_impossible", lambda *_, **__: True):
        assert main(["--count", "1", "--only", "queries"]) == 1
    assert capsys.readouterr().out.count("1 FALSE") == 2
