"""Stopwatches in a real browser, and a JupyterLab to hold them in."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import uniform
from statistics import mean
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from tools import driving

PRESSES = 18
PAUSE_MS = 500  # Between taking hold of a slider and its first step.
FIND_RECIPES = f"import sys; sys.path.append({str(Path(__file__).parent)!r}); import recipes"

# The clock stops in the first task after the browser has painted the changed content.
STOPWATCH = """(area, selector) => {
    const parts = () => [...area.querySelectorAll(selector)];
    const content = () => parts().map(part => part.src ?? part.innerHTML).join();
    const before = content();
    let start;
    addEventListener("keydown", event => start = event.timeStamp, {capture: true, once: true});
    window.painted = 0;
    new MutationObserver(async (_, observer) => {
        if (!content() || content() == before) return;
        observer.disconnect();
        await area.querySelector("img")?.decode();
        requestAnimationFrame(() => setTimeout(() => painted = performance.now() - start));
    }).observe(area, {subtree: true, childList: true, attributes: true, attributeFilter: ["src"]});
}"""


@dataclass
class Station:
    """The part of a page that a key repaints, and the keys to press."""

    area: Locator
    selector: str
    keys: Iterator[str]

    def press(self) -> float:
        """Seconds from the next key to its picture."""
        page, key = self.area.page, next(self.keys)
        self.area.evaluate(STOPWATCH, self.selector)
        page.wait_for_timeout(uniform(30, 47))  # So that presses fall anywhere in a screen frame.
        page.keyboard.press(key)
        seconds = page.wait_for_function("painted", polling=50).json_value() / 1000
        page.wait_for_timeout(150)  # What this page does after painting must not slow the next.
        return seconds


def go_home(slider: Locator) -> int:
    """Put the focus on a slider's lowest value, and count the steps to its highest."""
    slider.press("Home")
    slider.page.wait_for_timeout(PAUSE_MS)
    low = float(slider.get_attribute("aria-valuemin") or 0)
    high = float(slider.get_attribute("aria-valuemax") or 0)
    return round(high - low)


def to_and_fro(slider: Locator) -> Iterator[str]:
    steps = go_home(slider)
    return cycle(["ArrowRight"] * steps + ["ArrowLeft"] * steps)


def first_visits(cell: Locator, number: int) -> Iterator[str]:
    """Keys that walk up one of the active cell's sliders, with those before it at their highest.

    At the top the cell is run again, so that no picture has been seen before in its output.
    """
    while True:
        cell.locator(".gb-frame").last.evaluate("frame => frame.remove()")
        driving.command(cell.page, "notebook:run-cell")
        cell.locator(".gb-canvas .gb-frame").wait_for()
        sliders = cell.get_by_role("slider")
        for earlier in range(number):
            sliders.nth(earlier).press("End")
        yield from ["ArrowRight"] * go_home(sliders.nth(number))


def in_turns(*stations: Station) -> list[float]:
    """Each one's mean time from press to picture, without its fastest and its slowest press."""
    times = [[station.press() for station in stations] for _ in range(PRESSES)]
    return [mean(sorted(own)[1:-1]) for own in zip(*times, strict=True)]


@dataclass
class Lab:
    browser: Browser
    address: str
    home: Path

    def open(self, name: str) -> Page:
        page = self.browser.new_page(viewport={"width": 1280, "height": 1000})
        driving.open_notebook(page, self.address, name)
        return page

    def write(self, name: str, *sources: str) -> Page:
        driving.write_notebook(self.home / "gbclass-lessons" / f"{name}.ipynb", *sources)
        return self.open(f"{name}.ipynb")

    def baseline(self, name: str) -> Station:
        """One of the recipes, ready for its first press."""
        page = self.write(name, f"{FIND_RECIPES}\nrecipes.{name}()")
        driving.run_all(page)
        cell = driving.show_cell(page, "recipes")
        return Station(cell, "img", to_and_fro(cell.get_by_role("slider")))


@contextmanager
def jupyterlab() -> Iterator[Lab]:
    with sync_playwright() as playwright, TemporaryDirectory(ignore_cleanup_errors=True) as home:
        if (browser := driving.launch(playwright)) is None:
            raise SystemExit(driving.NO_BROWSER)
        with driving.serve([*driving.GBCLASS, "lab", *driving.LAB_OPTIONS], Path(home)) as address:
            yield Lab(browser, address, Path(home))
