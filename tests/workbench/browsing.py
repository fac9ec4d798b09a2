"""The page, as a user works it."""

import shutil

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


class Bench:
    def __init__(self, tab, address):
        self.tab, self.address, self.errors = tab, address, []
        tab.set_default_timeout(60_000)
        tab.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        tab.on("pageerror", lambda error: self.errors.append(str(error)))
        tab.on("request", lambda sent: sent.url.startswith((address, "blob:")) or self.errors.append(sent.url))
        self.story, self.drawer, self.menu = tab.locator(".answer"), tab.locator(".drawer"), tab.locator("dialog")

    def press(self, name, within=None):
        (within or self.tab).get_by_role("button", name=name, exact=True).click()

    def go(self, screen):
        self.tab.get_by_role("link", name=screen).click()

    def example(self, name):
        self.go("Start")
        self.tab.locator(".tile", has=self.tab.get_by_text(name, exact=True)).click()
        expect(self.story.locator(".line").first).to_be_visible()

    def open(self, text, name="table.yaml"):
        self.go("Start")
        self.choose({name: text})
        expect(self.tab.locator(".felt")).to_be_visible()
        self.settle()

    def choose(self, files):
        given = [{"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in files.items()]
        self.tab.locator("input[type=file]").set_input_files(given)

    def add(self, player, typed, option):
        self.press(f"Add a card for {player}")
        self.tab.keyboard.type(typed)
        self.settle()
        self.tab.get_by_role("option", name=option, exact=True).click()

    def thing(self, name):
        """A card or a player."""
        return self.tab.locator(f'.felt [data-name="{name}"]')

    def act(self, name, action, group=None):
        """From its menu."""
        self.thing(name).click()
        self.press(action, self.menu.get_by_role("group", name=group, exact=True) if group else self.menu)

    def cards_at(self, place):
        return self.tab.locator(".felt").get_by_role("region", name=place, exact=True).locator(".card > b")

    def settle(self):
        expect(self.tab.locator('[aria-busy="true"], .waiting')).to_have_count(0)

    def faults_of_access(self):
        """Axe's serious findings, and any need to scroll sideways."""
        self.settle()
        found = Axe().run(self.tab, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
        serious = [(one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")]
        return serious + ["too wide"] * self.tab.evaluate("document.documentElement.scrollWidth > innerWidth")
