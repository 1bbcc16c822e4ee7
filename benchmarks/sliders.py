"""From a key press, or the run of a cell, to the painted picture."""

import re
import subprocess
from functools import cache
from itertools import cycle
from pathlib import Path
from statistics import median
from time import perf_counter

import nbformat
from playwright.sync_api import Page

from benchmarks.browser import (
    FIND_RECIPES,
    Lab,
    Station,
    first_visits,
    in_turns,
    jupyterlab,
    to_and_fro,
)
from benchmarks.report import heading, row
from gbclass.classroom.copies import notebooks
from tools import driving

FRAME = 1 / 60
RECIPES = {"08": "two_measurements", "09": "crowd", "11": "penguins"}
RECIPE = "interact, a refit and plt.show()"
ASKING = "widgets that ask the kernel for each frame"
IMPORTS = "import numpy, pandas, matplotlib.pyplot, ipywidgets"
SET_UP = f"{FIND_RECIPES}\nfrom gbclass import explorers"

# Runs the active cell. The clock stops in the first task after its frame has been painted.
FIRST_PICTURE = """cell => new Promise(resolve => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
        if (!cell.querySelector(".gb-frame")) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(cell, {subtree: true, childList: true});
    jupyterapp.commands.execute("notebook:run-cell");
})"""


def sliders(_seed: int) -> None:
    with jupyterlab() as lab:
        every_slider(lab)
        distant_kernel(lab)
        first_pictures(lab)


def explorer_calls(lesson: Path) -> list[str]:
    """The lines that show an explorer. The practice table has no picture to slide."""
    cells = [cell for cell in nbformat.read(lesson, 4).cells if cell.cell_type == "code"]
    code = "\n".join(cell.source for cell in cells)
    return re.findall(r"^explorers\.(?!practice)\w+\(.*", code, re.MULTILINE)


def every_slider(lab: Lab) -> None:
    heading("A step of a slider, to a value not yet visited", RECIPE)
    recipe = cache(lab.baseline)
    for path in notebooks():
        lesson, calls = path.name[:2], explorer_calls(path)
        if not lesson.isdigit() or not calls:
            continue
        baseline, page = recipe(RECIPES.get(lesson, "troll2")), lab.open(path.name)
        driving.run_all(page)
        for call in calls:
            cell = driving.show_cell(page, call)
            cell.locator(".gb-canvas .gb-frame").wait_for()
            names = cell.locator(".widget-slider label").all_inner_texts()
            for number, name in enumerate(names):
                ours = Station(cell, ".gb-canvas .gb-frame", first_visits(cell, number))
                target = 10 if lesson <= "07" else 5
                row(f"lesson {lesson}: {name}", *in_turns(ours, baseline), faster=target)
        page.context.close()


def distant_kernel(lab: Lab) -> None:
    heading("The same, with 100 ms added to the kernel's messages", ASKING)
    cells = []
    for name, call in (
        ("ahead", "explorers.updates()"),
        ("asking", "recipes.Asking(explorers.updates())"),
    ):
        page = lab.write(name, SET_UP, call)
        driving.run_all(page)
        driving.delay_kernel(page, 100)
        cells.append(driving.show_cell(page, call))
    for number, name in enumerate(["learning rate ν", "trees M"]):
        ours = Station(cells[0], ".gb-frame", first_visits(cells[0], number))
        asking = Station(cells[1], ".gb-frame", to_and_fro(driving.slider(cells[1], name)))
        row_within(f"lesson 06: {name}", *in_turns(ours, asking), limit=0.03)
    for cell in cells:
        cell.page.context.close()


def first_pictures(lab: Lab) -> None:
    def race(name: str, baseline: str) -> list[float]:
        calls = f"explorers.{name}()  # Ours.", f"recipes.{baseline}(explorers.{name}())"
        page = lab.write(name, SET_UP, *calls)
        times = [[first_picture(page, call) for call in calls] for _ in range(5)]
        page.context.close()
        return [median(own) for own in zip(*times, strict=True)]

    heading("From running a cell on a fresh kernel to its first picture", ASKING)
    for lesson, name in ("00", "odds"), ("06", "updates"), ("07", "predictions"):
        row(f"lesson {lesson}", *race(name, "Asking"), slower=1)
    row_within(
        "lesson 08, beside fitting all 25 models first", *race("overfitting", "fit_first"), limit=1
    )


def first_picture(page: Page, call: str) -> float:
    driving.command(page, "notebook:clear-all-cell-outputs")
    driving.restart_kernel(page)
    driving.show_cell(page, "import recipes")
    driving.command(page, "notebook:run-cell")
    cell = driving.show_cell(page, call)
    page.wait_for_timeout(200)
    return cell.evaluate(FIRST_PICTURE) / 1000


def row_within(what: str, ours: float, baseline: float, limit: float) -> None:
    """A row whose target is a time, which is shown as the ratio that it comes to."""
    row(
        what,
        ours,
        baseline,
        faster=round(baseline / limit, 2),
        note=f"that is, {limit * 1000:g} ms",
    )


def run_all(_seed: int) -> None:
    def on_fresh_kernel(page: Page) -> float:
        driving.restart_kernel(page)
        start = perf_counter()
        driving.run_all(page)
        return perf_counter() - start

    heading("Run All", "a notebook that only imports")
    with jupyterlab() as lab:
        imports = lab.write("imports", IMPORTS)
        for path in notebooks()[:8]:
            page = lab.open(path.name)
            times = [(on_fresh_kernel(page), on_fresh_kernel(imports)) for _ in range(3)]
            row(path.stem, *map(median, zip(*times, strict=True)), slower=3)
            page.context.close()


def classroom(_seed: int) -> None:
    heading("The walkthrough and the site", RECIPE)
    with jupyterlab() as lab:
        recipe, page = cache(lab.baseline), lab.browser.new_page()
        (home := lab.home / "present").mkdir()
        with driving.serve([*driving.GBCLASS, "present"], home) as address:
            page.goto(address)
            page.locator(".gb-slide h2").wait_for()
            keys = cycle(["PageDown"] * 11 + ["PageUp"] * 11)
            steps = Station(page.locator(".gb-slide"), "h2", keys)
            row("a step of the walkthrough", *in_turns(steps, recipe("troll2")), faster=10)
        subprocess.run([*driving.GBCLASS, "site", home / "site"], check=True, capture_output=True)
        for name in "06-updates", "08-real-data":
            page.goto((home / "site" / f"{name}.html").as_uri())
            explorer = page.locator(".gb-explorer.gb-ready").first
            explorer.get_by_role("slider", name="trees M").press("Home")
            ours = Station(explorer, ".gb-canvas", cycle(["ArrowRight"] * 15 + ["ArrowLeft"] * 15))
            time, usual = in_turns(ours, recipe(RECIPES.get(name[:2], "troll2")))
            note = f"{'within' if time <= FRAME else 'MORE THAN'} one screen frame"
            row(f"a slider on the site, {name}", time, usual, faster=10, note=note)
