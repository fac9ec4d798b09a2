"""Remake the README's picture: the French text and today's wording, side by side on the Bribery example."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import pyengine
from pyengine.report.html import write_page

HERE = Path(__file__).resolve().parent

with TemporaryDirectory() as folder, sync_playwright() as playwright:
    page = Path(folder) / "page.html"
    write_page(page, pyengine.compare("fr", "current", scenario=HERE.parent.parent / "examples" / "bribery.yaml"))
    tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    tab.set_viewport_size({"width": 1080, "height": 1400})
    tab.goto(page.as_uri())
    box = tab.locator(".stepper").bounding_box()
    clip = {"x": box["x"] - 12, "y": box["y"] - 12, "width": box["width"] + 24, "height": box["height"] + 18}
    tab.screenshot(path=HERE / "side-by-side.png", clip=clip)
