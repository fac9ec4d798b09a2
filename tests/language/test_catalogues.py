import re
from pathlib import Path
from string import Formatter

import pytest

import pyengine.text
from pyengine.editions.bundled import bundled
from pyengine.editions.catalogue import catalogue, clause_names
from pyengine.errors import InputError
from pyengine.language.messages import CODES, MESSAGES, Language, language, section
from pyengine.lookup.editions import find_edition
from pyengine.model.descriptions import DESCRIPTIONS
from pyengine.model.keywords import FIRST_STEPS, INHERENT, KEYWORDS, KINDS, OPTIONS, TAKEN_ROLES, VARIANTS
from pyengine.model.outcome import GAME, TABLES
from pyengine.model.things import OCCASIONS
from pyengine.paths import RULES

TRANSLATED = [code for code in CODES if code != "en"]
ENGLISH_ELSEWHERE = {"provisions": lambda: set(catalogue()), "editions": lambda: set(bundled())}
SECTIONS = sorted({path.stem for path in MESSAGES.glob("*/*.yaml")} - set(ENGLISH_ELSEWHERE))
ENCODING = "\n".join(
    re.sub("%.*", "", path.read_text("utf-8"))
    for folder in ("clauses", "game", "step", "variants")
    for path in (RULES / folder).glob("*.lp")
)


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def test_every_folder_is_a_language():
    assert {path.name for path in MESSAGES.iterdir() if path.is_dir()} == set(CODES)


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("name", SECTIONS)
def test_a_section_has_the_same_keys_and_placeholders_in_every_language(name, code):
    english, translated = section("en", name), section(code, name)
    assert set(translated) == set(english)
    assert [key for key in english if placeholders(translated[key]) != placeholders(english[key])] == []


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("name", ENGLISH_ELSEWHERE)
def test_every_provision_and_edition_is_translated(name, code):
    assert set(section(code, name)) == ENGLISH_ELSEWHERE[name]()
    assert all(section(code, name).values())


def test_every_provision_has_an_english_paraphrase():
    assert [name for name, provision in catalogue().items() if not provision.says] == []


def test_every_thing_that_the_rules_report_has_a_sentence():
    reporting = "happens|follows|noticed|at_once|state_based|fate"
    pattern = rf"\b(?:(?:{reporting})\(|leaving_step\(\w+, )([a-z_]+)\((\w+)(?:, \w+)?\), (\w+)"
    reported = set(re.findall(pattern, ENCODING))
    assert len(reported) > 40
    missing = set()
    for table, subject, value in reported:
        if table == "game" and subject[0].isupper():
            continue  # a role; the next test has those
        table = subject if table == "game" else "trigger" if table == "firing" else table
        told = {key.rpartition(".")[2] for key in section("en", "story") if key.startswith(f"change.{table}.")}
        told -= {key.rpartition(".")[2] for key in section("en", "story") if f".{table}.by." in key}
        named = value[0].isupper() or value == "_"
        if not (told if named else value in told or (value != "none" and "some" in told)):
            missing.add((table, value))
    assert missing == set()


def test_every_keyword_of_an_outcome_has_words():
    wanted = [f"story.table.{table}" for table in (*TABLES, *GAME)]
    for table in ("zone", "phased", "effect", "trigger", "damage", "player", "result", "marker"):
        wanted += [f"story.value.{table}.{word}" for word in TABLES[table][1].words if word != "none"]
    wanted += [f"story.change.zone.{zone}" for zone in TABLES["zone"][1].words]
    wanted += [f"story.change.{role}.{form}" for role in ("monarch", "initiative") for form in ("some", "none")]
    wanted += [f"story.value.step.{step}" for step in (*FIRST_STEPS, "cleanup")]
    wanted += [f"story.value.kind.{kind}" for kind in KINDS]
    for table, words in (("variant", VARIANTS), ("option", OPTIONS), ("keyword", KEYWORDS)):
        wanted += [f"story.value.{table}.{word}" for word in words]
    wanted += [f"story.description.{word}" for word in DESCRIPTIONS]
    wanted += [f"story.inherent.{word}" for word in INHERENT]
    wanted += [f"story.clause.{clause}" for clause in clause_names()]
    wanted += [f"reports.board.trigger.when.{when}" for when, key in OCCASIONS.options.items() if not key.shape]
    assert [key for key in wanted if not language("en").has(key)] == []


@pytest.mark.parametrize(("predicate", "keys"), [("caution", "story.caution"), ("option", "story.choice")])
def test_every_caution_and_choice_in_the_rules_has_a_sentence(predicate, keys):
    kinds = set(re.findall(rf"\b{predicate}\(([a-z_]+)", ENCODING))
    assert len(kinds) >= 5
    if predicate == "option":  # these have a sentence for each subject
        described = set(re.findall(r"^could_mean\(([a-z_]+)", ENCODING, re.M))
        kinds -= {"heir", "described"}
        kinds |= {f"heir.{role}" for role in TAKEN_ROLES} | {f"described.{word}" for word in described}
    assert {kind for kind in kinds if not language("en").has(f"{keys}.{kind}")} == set()


def test_every_way_to_lose_has_words():
    ways = set(re.findall(r"^(?:own_way_out|way_out|would_lose|doomed)\(\w+, ([a-z_]+)\)", ENCODING, re.M))
    assert len(ways) > 10
    assert {way for way in ways if not language("en").has(f"story.way_out.{way}")} == {"player_leaves"}


def test_every_provision_with_a_sentence_of_its_own_exists():
    named = {key.rpartition(".")[2] for key in section("en", "story") if ".by." in key or key.startswith("way_out.")}
    assert named - set(catalogue()) == set()


def test_every_invariant_that_audit_reports_has_a_sentence():
    listed = re.findall(r"^invariant\((.*)\)\.", (RULES / "analysis" / "invariants.lp").read_text("utf-8"), re.M)
    names = {name.strip() for line in listed for name in line.split(";")}
    assert names
    assert {name for name in names if not language("en").has(f"reports.invariant.{name}")} == set()


@pytest.mark.parametrize(("given", "code"), [("JA", "ja"), ("fr-CA", "fr"), ("es_ES.UTF-8", "es")])
def test_a_language_may_be_given_as_a_locale(given, code):
    assert Language(given).code == code


def test_an_unknown_language_is_refused_with_the_known_ones():
    with pytest.raises(InputError, match="en, es, fr or ja"):
        Language("de")


def test_a_name_that_says_what_it_is_needs_no_introduction():
    told = [language("en").say("story.change.trigger.resolved", subject=name) for name in ("Bear trigger 2", "Roar")]
    assert told == ["Bear trigger 2 resolves.", "The trigger Roar resolves."]
    assert language("en").say("why.holds.when_upkeep", Trigger="Bear trigger").startswith("Bear trigger is set off at")
    assert language("es").say("story.change.effect.ended", subject="Bear effect") == "El efecto «Bear effect» termina."


def test_braces_in_a_name_are_no_placeholder():
    assert language("en").say("story.change.zone.exile", subject="{value} {0}") == "{value} {0} is exiled."


def test_a_users_provision_and_title_stay_in_their_own_words(tmp_path):
    (tmp_path / "mine.lp").write_text("spared(owned, zone(O), keepsake) :- provision(keepsake), zone(O, hand).\n")
    (tmp_path / "mine.yaml").write_text(
        "title: Mine\nparent: current\nprovisions: {keepsake: {clause: leaving, says: Hands stay.}}\nfiles: [mine.lp]\n"
    )
    edition = find_edition(tmp_path / "mine.yaml")
    assert language("ja").provision(edition, "keepsake") == "Hands stay."
    assert language("ja").title(edition) == "Mine"
    assert language("ja").provision(edition, "owned_leave") == section("ja", "provisions")["owned_leave"]


def test_every_warning_about_a_rule_text_has_a_sentence():
    source = "".join(path.read_text("utf-8") for path in Path(pyengine.text.__file__).parent.glob("*.py"))
    kinds = set(re.findall(r'\bnotice\(\s*"(\w+)"', source))
    assert len(kinds) > 15
    assert {kind for kind in kinds if not language("en").has(f"texts.notice.{kind}")} == set()
