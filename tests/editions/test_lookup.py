import pytest

from pyengine.editions.bundled import FOLDER
from pyengine.errors import InputError
from pyengine.lookup.editions import find_edition


@pytest.mark.parametrize(
    ("wanted", "name"),
    [
        ("fr-2008", "fr-2008"),
        (" FR ", "fr-2008"),
        ("en-2011", "en-2011-09-30"),
        ("2005-08-01", "en-2005-08-01"),
        ("2014-03-01", "en-2013-07-13"),
        ("2016-07-21", "en-2013-07-13"),
        ("2016/7/22", "en-2016-07-22"),
        (FOLDER / "ja-2009.yaml", "ja-2009"),
    ],
)
def test_a_name_an_alias_or_a_date_finds_its_edition(wanted, name):
    assert find_edition(wanted).name == name


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        ("curent", "did you mean 'current'"),
        ("2005-07-31", "first wording is of 2005-08-01"),
        ("2014-02-30", "is no date"),
        ("03/01/2014", "year, month and day"),
        ("en-2014-03-01", "give just 2014-03-01"),
        ("missing.yaml", "no such file"),
        (".", "is a folder"),
        ("", "no edition or file"),
        ("a\0b", "no edition or file"),
    ],
)
def test_an_unknown_edition_is_refused_with_the_way_forward(wanted, cause):
    with pytest.raises(InputError, match=cause):
        find_edition(wanted)


@pytest.mark.parametrize("name", ["borrowed_aura", "aura_lets_go", "Aura holds on"])
def test_any_name_of_a_pair_takes_the_other_reading(name):
    default, other = find_edition("current").provisions, find_edition("current", [name]).provisions
    assert (default - other, other - default) == ({"aura_lets_go"}, {"aura_holds_on"})


def test_an_unknown_reading_gets_the_nearest():
    with pytest.raises(InputError, match="did you mean 'borrowed_aura'"):
        find_edition("current", ["borowed_aura"])
