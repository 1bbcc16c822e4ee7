import os

import pytest
from playwright.sync_api import expect, sync_playwright

import gbclass as gb
from tools import driving

expect.set_options(timeout=30_000)


@pytest.fixture
def model():
    """The worked example."""
    return gb.GradientBoost(2, 0.8, max_leaf_nodes=2).fit(*gb.load_troll2())


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        found = driving.launch(playwright)
        if found is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(driving.NO_BROWSER)
        yield found
        found.close()


@pytest.fixture
def page(browser):
    """A 1280 × 720 page with no network. `page.refused` lists what it tried to fetch."""
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.refused = []

    def refuse(route):
        page.refused.append(route.request.url)
        route.abort()

    page.route(lambda url: url.startswith("http") and "//127.0.0.1:" not in url, refuse)
    yield page
    page.context.close()


@pytest.fixture(scope="module")
def lab_home(tmp_path_factory):
    return tmp_path_factory.mktemp("learner")


@pytest.fixture(scope="module")
def lab_address(browser, lab_home):
    """JupyterLab, started by `gbclass lab`. Its lessons are in `lab_home`/gbclass-lessons."""
    with driving.serve([*driving.GBCLASS, "lab", *driving.LAB_OPTIONS], lab_home) as address:
        yield address
