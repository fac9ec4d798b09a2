"""The four parts of the workbench in Chromium. They share one tab, in which no test may cause a console error."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from pyengine.paths import EXAMPLES
from pyengine.scenario.load import load
from tests.workbench.browsing import CHROMIUM, QUIET, Bench

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="there is no chromium on PATH")

WIDE, NARROW = {"width": 1360, "height": 900}, {"width": 375, "height": 740}
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def shared(server):
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[*QUIET, "--no-first-run"])
        found = Bench(browser.new_context(viewport=WIDE, locale="en").new_page(), server.address)
        found.tab.goto(server.address)
        yield found


@pytest.fixture
def bench(shared):
    shared.tab.set_viewport_size(WIDE)
    shared.tab.emulate_media(color_scheme="light", reduced_motion="reduce")
    shared.tab.keyboard.press("Escape")
    shared.errors.clear()
    yield shared
    assert shared.errors == []


def test_the_table_is_built_by_clicks_and_mended_where_it_is_wrong(bench):
    tab = bench.tab
    bench.press("New table")
    bench.add("Bianca", "Griffin", "A plain creature called “Griffin”")
    bench.add("Alex", "mind contr", "Mind Control")
    expect(tab.locator(".aiming")).to_contain_text("Mind Control is attached to")
    bench.thing("Griffin").click()
    expect(bench.cards_at("Alex")).to_have_text(["Griffin", "Mind Control"])
    expect(bench.thing("Griffin")).to_contain_text(re.compile("owner: Bianca.*controller: Alex"))

    expect(bench.thing("Mind Control").locator(".coverage")).to_have_text("modelled")

    bench.act("Griffin", "Attack")
    bench.thing("Alex").click()
    expect(bench.story.locator("li.faulty")).to_contain_text("can attack only an opponent")
    tab.keyboard.press("Control+z")
    expect(bench.story.locator("li.faulty")).to_have_count(0)
    bench.act("Griffin", "Attack")
    bench.thing("Carlos").click()
    expect(bench.thing("Griffin")).to_contain_text("attacking Carlos")

    bench.add("Carlos", "act of treason", "Act of Treason")
    bench.act("Act of Treason", "Cast")
    bench.thing("Griffin").click()
    bench.press("Done")
    bench.press("Resolve")
    expect(bench.cards_at("Carlos")).to_have_text(["Griffin"])
    for number in (3, 2):
        bench.press(f"Remove: Event {number}")

    bench.act("Griffin", "More…")
    bench.press("Add a detail", bench.drawer)
    bench.menu.get_by_role("button", name=re.compile("^Power")).click()
    tab.keyboard.type("big\n")
    power = bench.drawer.get_by_role("textbox", name="Power")
    expect(power).to_have_accessible_description(re.compile("whole number"))
    assert bench.faults_of_access() == []
    power.fill("3")
    power.press("Enter")

    bench.press("YAML")
    text = tab.get_by_role("textbox", name="YAML")
    expect(text).to_have_value(re.compile(r"Griffin: \{types: \[creature\], owner: Bianca, power: 3\}"))
    text.fill(text.input_value().replace("Carlos", MARKUP) + "  - concede: Alex  # he has to go\n")
    expect(bench.cards_at("Bianca")).to_have_text(["Griffin"])
    expect(bench.thing(MARKUP)).to_contain_text(MARKUP)
    bench.press("End the turn")
    expect(text).to_have_value(re.compile("# he has to go\n  - end_turn"))
    bench.press("Undo")
    expect(text).not_to_have_value(re.compile("end_turn"))
    bench.press("Redo")
    expect(text).to_have_value(re.compile("end_turn"))


def test_an_offered_card_stays_that_card_as_the_list_narrows(bench):
    bench.go("Start")
    bench.press("New table")
    bench.press("Add a card for Alex")
    bench.tab.keyboard.type("act of")
    bench.settle()
    offer = bench.tab.get_by_role("option", name="Act of Treason", exact=True).element_handle()
    bench.tab.keyboard.type(" treason")
    bench.settle()
    offer.click()
    expect(bench.thing("Act of Treason").locator(".coverage")).to_have_text("modelled")


def test_the_answer_is_stepped_through_and_asked_why(bench):
    tab = bench.tab
    bench.example("orphan")
    expect(bench.cards_at("Exile")).to_have_text(["Hill Giant"])
    bench.story.get_by_role("button", name="Hill Giant is exiled. 800.4c").click()
    expect(bench.story.locator(".reason")).to_contain_text("entered the battlefield under Bianca")
    bench.press("Carlos", bench.story.locator(".why-not"))
    expect(bench.drawer).to_contain_text("Carlos is not the default controller of Hill Giant")
    bench.press("Control graph")
    tab.get_by_role("slider").press("Home")
    expect(bench.cards_at("Dana")).to_have_text(["Hill Giant"])
    expect(tab.locator("svg.graph")).to_contain_text("Act of Treason")
    bench.thing("Carlos").hover()
    expect(tab.locator(".preview")).to_contain_text("Hill Giant leaves the game")
    tab.emulate_media(color_scheme="dark")
    assert bench.faults_of_access() == []
    bench.press("Control graph")


def test_a_choice_is_picked_or_followed_every_way(bench):
    bench.example("choices")
    expect(bench.thing("The guess")).to_contain_text("Carlos or Dana")
    bench.press("Dana is named to decide The guess")
    expect(bench.thing("The guess").locator("span")).to_have_text(["Dana"])
    bench.press("See all")
    expect(bench.thing("The guess")).to_contain_text("Carlos or Dana")


def test_wordings_are_switched_and_put_side_by_side(bench):
    tab = bench.tab
    bench.example("orphan")
    tab.get_by_role("combobox", name="Wording").select_option("en-2009-07-11")
    expect(bench.story.locator(".caveats")).to_contain_text("Gap: en-2009-07-11 is silent")
    bench.example("bribery")
    bench.go("Wordings")
    tab.get_by_role("combobox", name="One wording").select_option("fr-2008")
    expect(tab.locator(".side:visible .story")).to_contain_text(["Angel leaves the game", "Angel is exiled"])
    assert bench.faults_of_access() == []
    bench.press("Its whole history")
    expect(tab.locator(".history .timeline")).to_contain_text("2005-08-01")


def test_texts_are_read_reviewed_and_compared(bench, server):
    tab = bench.tab
    bench.go("Texts")
    bench.choose({name: (EXAMPLES / "texts" / name).read_text("utf-8") for name in ("club-2024.txt", "club-2025.txt")})
    expect(tab.locator(".report")).to_contain_text("Two texts, clause by clause")
    bench.press("Survey")
    expect(tab.locator(".report .overview")).to_contain_text("club-2025")
    tab.get_by_role("checkbox", name="club-2025.txt").uncheck()
    expect(tab.get_by_role("button", name="Record it")).to_be_disabled()
    assert bench.faults_of_access() == []
    for accept in tab.get_by_role("button", name="It means that").all():
        accept.click()
    bench.press("Record it")
    bench.press("Play the table under it")
    expect(bench.story.locator(".head")).to_contain_text("club-2024")
    assert (server.data / "wordings" / "club-2024.yaml").is_file()


def test_a_house_rule_is_written_in_a_form_and_compared(bench):
    tab = bench.tab
    bench.example("bribery")
    bench.go("House rules")
    bench.press("New house rule")
    bench.press("Add a rule")
    tab.get_by_role("combobox", name="To", exact=True).select_option("hand")
    expect(tab.get_by_role("textbox", name="YAML")).to_have_value(re.compile("move: {to: hand}"))
    assert bench.faults_of_access() == []
    bench.press("Compare on the table")
    expect(tab.locator(".side:visible .story")).to_contain_text(["Angel is exiled", "hand"])


def test_a_search_is_cancelled_and_a_batchs_board_opens(bench):
    tab = bench.tab
    bench.go("Searches")
    bench.press("Every revision")
    bench.press("Run")
    expect(tab.get_by_role("progressbar")).to_be_visible()
    bench.press("Cancel")
    expect(tab.locator(".job")).to_contain_text("cancelled")
    bench.press("Check a batch")
    right = (EXAMPLES / "orphan.yaml").read_text("utf-8")
    bench.choose(
        {"right.yaml": right, "wrong.yaml": right.replace(": exile", ": hand").replace("A borrowed", "A lent")}
    )
    bench.press("Run")
    expect(tab.locator(".verdict")).to_contain_text("1 failed")
    tab.get_by_role("button", name="Open on the table: A lent").click()
    expect(bench.cards_at("Exile")).to_have_text(["Hill Giant"])


def test_a_comparisons_board_opens_with_real_cards(bench):
    tab = bench.tab
    bench.go("Searches")
    bench.press("Compare")
    tab.get_by_role("combobox", name="One wording").select_option("en-2009-05-01")
    tab.get_by_role("combobox", name="The other").select_option("en-2008-05-01")
    bench.press("Run")
    tab.get_by_role("button", name=re.compile("Open on the table: .*Grizzly Bears")).click()
    expect(bench.story).to_contain_text("concedes")
    expect(bench.story).to_contain_text("Grizzly Bears")


def test_work_is_kept_saved_exported_and_linked(bench, server):
    tab = bench.tab
    bench.open("# mine\nplayers: [Ann, Ben, Cy]\nobjects:\n  Bear: {owner: Ben, under: Ann}\n")
    with tab.expect_response(
        lambda response: "concede" in (response.request.post_data or "") and "kept" in response.url
    ):
        bench.act("Ann", "Concede")
    expect(bench.cards_at("Exile")).to_have_text(["Bear"])
    with tab.expect_download() as saved:
        bench.press("Save")
    assert saved.value.path().read_text().startswith("# mine")
    assert len(load(saved.value.path())[0].events) == 1
    with tab.expect_download() as page:
        bench.press("Export page")
    assert "Bear is exiled" in page.value.path().read_text("utf-8")

    tab.evaluate("localStorage.clear()")
    server.stop()
    server.start()
    tab.reload()
    expect(bench.cards_at("Exile")).to_have_text(["Bear"])


def test_a_links_house_rule_runs_only_with_consent(bench):
    tab, sent = bench.tab, []
    bench.example("bribery")
    bench.go("House rules")
    bench.press("Start from a bundled one…")
    bench.menu.get_by_role("button", name="creatures-only").click()
    bench.press("Play the table under it")
    bench.press("Copy link")
    link = bench.menu.get_by_role("textbox").input_value()
    # The author's own copy of the rule is saved after a short delay.
    tab.wait_for_function("() => !Object.keys(localStorage).some((name) => name.startsWith('unsent '))")
    tab.on("request", lambda request: sent.append(request.post_data or ""))
    for answer, edition in (("Open without it", "en-2026-06-19"), ("Keep it and run it", "creatures-only")):
        tab.goto(link)
        expect(bench.menu).to_contain_text("leaving_step")
        assert "leaving_step" not in "".join(sent)
        bench.press(answer)
        expect(bench.story.locator(".head")).to_contain_text(edition)


def test_it_works_by_keyboard_in_japanese_at_a_phones_width(bench):
    tab = bench.tab
    bench.open("players: [太郎, 花子, 次郎]\nobjects:\n  天使: {owner: 花子, under: 太郎}\n")
    tab.set_viewport_size(NARROW)
    tab.get_by_role("combobox", name="Language").select_option("ja")
    tab.get_by_role("button", name="その他のイベント…").focus()
    tab.keyboard.press("Tab")
    tab.keyboard.press("Enter")
    expect(bench.menu.get_by_role("button", name="投了する")).to_be_focused()
    assert bench.faults_of_access() == []
    tab.keyboard.press("Enter")
    expect(bench.cards_at("追放領域")).to_have_text(["天使"])
    expect(bench.thing("太郎")).to_be_focused()
    tab.get_by_role("link", name="ホーム").press("Enter")
    assert bench.faults_of_access() == []
    tab.get_by_role("combobox", name="言語").select_option("en")
