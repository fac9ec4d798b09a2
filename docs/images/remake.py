"""Remake the README's pictures. They come from the bundled editions, so they hold paraphrases and no rule text."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import pyengine
from pyengine.report.html import write_page

HERE = Path(__file__).resolve().parent
PICTURES = {  # each one's subject, and the part of its page
    "side-by-side": (pyengine.compare("fr", "current", scenario="bribery"), ".stepper"),
    "survey": (pyengine.survey("en-2011", "es", "fr", "ja", search=False), ".overview"),
}

with TemporaryDirectory() as folder, sync_playwright() as playwright:
    tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    tab.set_viewport_size({"width": 1080, "height": 1400})
    for name, (subject, part) in PICTURES.items():
        page = Path(folder) / f"{name}.html"
        write_page(page, subject)
        tab.goto(page.as_uri())
        for last_event in tab.locator(".stepper > label:not(.all)").all()[-1:]:
            last_event.click()
        box = tab.locator(part).bounding_box()
        clip = {"x": box["x"] - 12, "y": box["y"] - 12, "width": box["width"] + 24, "height": box["height"] + 18}
        tab.screenshot(path=HERE / f"{name}.png", clip=clip)
