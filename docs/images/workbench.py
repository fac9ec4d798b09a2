"""Remake the picture at the head of the README: python -m docs.images.workbench"""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.workbench.browsing import CHROMIUM, QUIET, Bench
from tests.workbench.serving import Server

TABLE = """
title: Bianca concedes while holding two stolen creatures
players: [Alex, Bianca, Carlos, Dana]
turn: Dana
life: {Alex: 31, Bianca: 4, Carlos: 22, Dana: 17}
roles: {monarch: Bianca}
objects:
  Serra Angel: {card: Serra Angel, owner: Alex}
  Mind Control: {card: Mind Control, owner: Bianca, attached_to: Serra Angel}
  Shivan Dragon: {card: Shivan Dragon, owner: Carlos, under: Bianca}
  Sol Ring: {card: Sol Ring, owner: Alex}
  Llanowar Elves: {card: Llanowar Elves, owner: Carlos}
  Hill Giant: {card: Hill Giant, owner: Dana}
events:
  - concede: Bianca
"""

with TemporaryDirectory() as folder, sync_playwright() as playwright:
    server = Server(Path(folder))
    try:
        expect.set_options(timeout=60_000)
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        bench = Bench(browser.new_page(viewport={"width": 1400, "height": 860}, locale="en"), server.address)
        bench.tab.goto(server.address)
        bench.open(TABLE)
        bench.story.get_by_role("button", name="Shivan Dragon is exiled").click()
        expect(bench.story.locator(".tree")).to_be_visible()
        bench.tab.mouse.move(0, 0)
        bench.tab.screenshot(path=Path(__file__).with_suffix(".png"))
    finally:
        server.stop()
