"""The pages in headless Chromium, with scripts turned off."""

import re
import shutil

import pytest
from playwright.sync_api import sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="there is no chromium on PATH")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[*QUIET, "--no-first-run", "--disable-sync"])


@pytest.fixture
def tab(browser):
    page = browser.new_page(java_script_enabled=False)
    yield page
    page.close()


def cards(tab, place):
    return tab.locator(".place:visible", has=tab.locator(".nameplate", has_text=place)).locator(".card > b")


def test_stepping_moves_the_card_and_a_click_gives_the_reason(tab, page_of):
    tab.goto(page_of("run", "orphan").as_uri())
    assert tab.locator(".step:visible").count() == 3
    tab.locator("label", has_text="next turn").click()
    assert cards(tab, "exile").all_inner_texts() == ["Hill Giant"]
    reason = tab.locator(".told", has=tab.locator("summary", has_text="Hill Giant is exiled"))
    assert "default controller" not in reason.inner_text()
    reason.locator("summary").click()
    assert "entered the battlefield under Bianca" in reason.inner_text()
    tab.locator("label", has_text="Bianca leaves").click()
    assert cards(tab, "Dana").all_inner_texts() == ["Hill Giant"]
    assert tab.locator(".felt .changed:visible").all_inner_texts() == ["left the game"]
    tab.keyboard.press("ArrowLeft")
    assert tab.locator(".seat.departed:visible").count() == 0
    tab.locator("label.all").click()
    assert tab.locator(".step:visible").count() == 3


def test_two_editions_stand_side_by_side_with_their_difference_marked(tab, page_of):
    tab.goto(page_of("compare", "fr", "current", "--scenario", "bribery").as_uri())
    one, other = tab.locator(".side:visible").all()[-2:]
    assert one.bounding_box()["y"] == other.bounding_box()["y"]
    trays = [side.locator(".tray:has(.differs) .nameplate").text_content().strip() for side in (one, other)]
    assert trays == ["left the game", "exile"]


def test_names_stay_text_fit_a_phone_and_fetch_nothing(tab, page_of, odd_names):
    requests = []
    tab.on("request", lambda request: requests.append(request.url))
    tab.set_viewport_size({"width": 360, "height": 700})
    tab.goto(address := page_of("run", odd_names, "--lang", "ja").as_uri())
    tab.locator(".stepper > label").first.click()
    assert tab.title() == odd_names["title"]
    assert tab.locator(".seat:visible .nameplate > b").all_inner_texts() == odd_names["players"]
    assert tab.locator("img, script").count() == 0 and requests == [address]
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360


def luminance(colour):
    channels = (int(part) / 255 for part in re.findall(r"\d+", colour)[:3])
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


COLOURS = """() => [...document.querySelectorAll('body :not(svg, svg *)')].filter(e => e.innerText).map(e => {
    let under = e;
    while (getComputedStyle(under).backgroundColor == 'rgba(0, 0, 0, 0)') under = under.parentElement;
    return [getComputedStyle(e).color, getComputedStyle(under).backgroundColor];
})"""


def test_text_has_contrast_in_light_and_dark_and_print_has_every_step_on_white(tab, page_of):
    tab.goto(page_of("run", "orphan", "--edition", "en-2011").as_uri())
    for scheme, media, is_dark in (("light", "screen", False), ("dark", "screen", True), ("dark", "print", False)):
        tab.emulate_media(color_scheme=scheme, media=media)
        assert (luminance(tab.evaluate("getComputedStyle(document.body).backgroundColor")) < 0.1) == is_dark
        pairs = [sorted(map(luminance, pair)) for pair in tab.evaluate(COLOURS)]
        assert min((lighter + 0.05) / (darker + 0.05) for darker, lighter in pairs) >= 4.5
    assert tab.locator(".step:visible").count() == 3
