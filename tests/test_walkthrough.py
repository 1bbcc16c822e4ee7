"""The live walkthrough: in the kernel, and under `gbclass present`."""

import re
import sys
import time
from types import SimpleNamespace

import pandas as pd
import psutil
import pytest
from classes import STATUS, TROLL_2_WORDS, loans, options_for
from playwright.sync_api import expect

import gbclass as gb
from gbclass import explorers
from tools import driving

ROUND = ["Step 2A", "Step 2B", "Step 2C", "Step 2D"]
TITLES = ["Input", "Loss", "Step 1", *(f"{s}, round {m}" for m in (1, 2) for s in ROUND), "Step 3"]


def at(walk, title):
    while title not in walk.canvas.value.partition("</h2>")[0]:
        assert walk.place.step != "3" or not walk.solved
        walk.move(+1)
    return re.sub("<.*?>", " ", walk.canvas.value)


def test_a_hidden_result_stays_hidden_until_the_next_press():
    walk = explorers.walkthrough()
    walk.hide.value = True
    for title, result in ("Loss", "1.91"), ("2C", "0.75"), ("Step 3", "3.42"):
        assert result not in at(walk, title)
        walk.move(+1)
        assert result in at(walk, title)


def test_every_step_follows_an_edit_and_a_bad_edit_changes_nothing():
    walk = explorers.walkthrough()
    walk.editor.add.click()
    assert "log(2 / 2)" in at(walk, "Step 1")
    first, second, *_ = walk.editor.rows.children
    first.cells[3].value = "No"
    good = at(walk, "Step 1")
    assert "log(1 / 3)" in good
    second.cells[3].value = "No"
    assert "needs both “loves Troll 2” and" in walk.editor.warning.value
    for age in "old", "", "inf", "nan", "1,250":
        first.cells[1].value = age
        assert "The age of person 1" in walk.editor.warning.value
        assert at(walk, "Step 1") == good
    walk.editor.reset.click()
    assert walk.editor.warning.value == ""
    assert "3.42" in at(walk, "Step 3")


def test_the_only_row_of_a_class_cannot_be_removed():
    walk = explorers.walkthrough()
    walk.editor.rows.children[2].remove.click()
    assert "stays" in walk.editor.warning.value
    assert len(walk.editor.rows.children) == len(walk.editor.example.y) == 3
    walk.editor.rows.children[0].remove.click()
    assert walk.editor.example.X["age"].tolist() == [87, 44]
    assert walk.editor.warning.value == ""


def test_an_edit_to_another_example_keeps_its_words_and_its_kinds_of_column():
    X = pd.DataFrame(
        {
            "debt": [1.5, None, 3],
            "cars": pd.Categorical(["1", "2", "3+"]),
            "insured": [True, False, True],
            "since": pd.to_datetime(["2020-01-01", "2021-01-01", "2022-01-01"]),
        }
    )
    example = gb.Example(X, [10, 2, 2], new_row=X.iloc[1], yes="defaults", no="repays")
    walk = explorers.walkthrough(example)
    before = at(walk, "Input")
    first, _, third = walk.editor.rows.children
    first.cells[0].value = "1,5"
    assert at(walk, "Input") == before
    third.cells[1].value = "2"
    assert walk.editor.warning.value == ""
    questions = [each.question for each in walk.editor.example.model().rounds_[0].tree.candidates()]
    assert "cars is 1?" in questions
    assert "we predict: repays" in at(walk, "Step 3")


def test_something_that_is_no_example_is_refused():
    with pytest.raises(TypeError, match=r"gb\.Example"):
        explorers.walkthrough(gb.load_troll2())


def test_lowering_m_keeps_the_place_in_range():
    walk = explorers.walkthrough()
    at(walk, "Step 2C, round 2")
    walk.M.value = 1
    assert "Step 2C, round 1" in walk.canvas.value
    walk.M.value = 0
    assert "0.67" in at(walk, "Step 3")


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    home = tmp_path_factory.mktemp("present")
    with driving.serve([*driving.GBCLASS, "present"], home) as address:
        yield SimpleNamespace(address=address, log=home / "server.log")


def visit(page, address):
    page.goto(address)
    expect(page.locator(".gb-listening")).to_be_attached()


def button(page, name):
    return page.get_by_role("button", name=name)


def title(page):
    return expect(page.locator(".gb-slide h2"))


OUTSIDE = """() => [...document.querySelectorAll(
    ".gb-bar > *, .gb-slide :is(h2, p, table, .gb-math, .gb-picture), .gb-side :is(li, button)")]
    .filter(each => (box => box.right > innerWidth || box.bottom > innerHeight || box.top < 0)(
        each.getBoundingClientRect()) || each.clientWidth > each.parentNode.clientWidth + 1)
    .map(each => each.textContent)"""


def step_through(page):
    for number, name in enumerate(TITLES):
        title(page).to_contain_text(f"{name}:")
        expect(page.locator(".gb-slide :is(.gb-picture > svg, table)").first).to_be_visible()
        assert page.evaluate(OUTSIDE) == [], name
        page.keyboard.press(["ArrowRight", "PageDown"][number % 2])


def test_the_keys_step_through_it_all_on_one_screen_with_no_network(page, server):
    visit(page, server.address)
    title(page).to_contain_text("The idea")
    page.keyboard.press("ArrowRight")
    step_through(page)
    expect(page.locator(".gb-slide")).to_contain_text("3.42")
    driving.slider(page, "trees M").press("ArrowLeft")
    expect(page.locator(".gb-slide")).to_contain_text("With 1 tree,")
    page.keyboard.press("PageUp")  # With the slider still in focus.
    title(page).to_contain_text("Step 2D, round 1")

    page.get_by_label("learning rate ν, typed").click()
    page.keyboard.type("0.1")
    page.keyboard.press("Enter")
    expect(page.locator(".gb-slide")).to_contain_text("0.69 + 0.1 × 1.50")
    button(page, "Back").click()
    title(page).to_contain_text("Step 2C, round 1")

    for width, height in (1920, 1080), (1024, 768):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".gb-walkthrough")).to_have_css("scale", f"{width / 1280:g}")
        assert page.evaluate(OUTSIDE) == []
    assert "import" not in page.locator("body").inner_text()
    assert page.refused == []
    assert "Deprecat" not in server.log.read_text("utf-8")


def test_the_editor_and_the_slide_agree_however_a_teacher_clicks_and_types(page, server):
    visit(page, server.address)
    button(page, "Edit the table").click()
    ages, slide = page.get_by_label("age", exact=True), page.locator(".gb-slide")
    for rows in 4, 5:
        button(page, "Add a person").click()
        expect(ages).to_have_count(rows + 1)

    ages.nth(1).fill("55")
    page.keyboard.press("PageDown")  # With no Enter.
    expect(slide.locator("tbody tr").nth(1)).to_contain_text("55")

    remove = page.locator(".gb-remove").nth(2)
    remove.hover()
    for click in 1, 2:  # A double click, slow enough for the rows to move up in between.
        page.mouse.down(click_count=click)
        page.mouse.up(click_count=click)
        expect(ages).to_have_count(5)

    color = page.get_by_label("favorite color").first
    color.focus()
    color.select_option("Red")
    page.keyboard.press("ArrowRight")
    title(page).to_contain_text("Loss")
    page.keyboard.press("ArrowLeft")
    expect(slide.locator("tbody tr").first).to_contain_text("Red")
    expect(slide.locator("tbody tr")).to_have_count(4)

    ages.first.fill("old")
    button(page, "Edit the table").click()
    expect(ages.first).to_be_hidden()
    expect(page.get_by_text("The age of person 1 must be")).to_be_visible()


def test_a_reload_keeps_everything_and_leaves_no_kernel_behind(page, server):
    def kernels(event):
        return re.findall(rf"Kernel {event}: (\S+)", server.log.read_text("utf-8"))

    visit(page, server.address)
    old = kernels("started")[-1]
    button(page, "Edit the table").click()
    button(page, "Add a person").click()
    driving.slider(page, "learning rate").press("ArrowLeft")
    driving.slider(page, "trees M").press("ArrowRight")
    for _ in range(7):
        page.keyboard.press("PageDown")
    title(page).to_contain_text("Step 2D")
    button(page, "Hide results").click()
    expect(button(page, "Reveal")).to_be_visible()
    before = page.locator(".gb-walkthrough").inner_text()
    assert "F₁(x₄)" in before and "0.75 ×" in before

    page.reload()
    expect(page.locator(".gb-listening")).to_be_attached()
    expect(page.locator(".gb-walkthrough")).to_have_text(before, use_inner_text=True)
    assert old in kernels("shutdown")


def test_the_server_wants_its_token(browser, server):
    def opens(address):
        stranger = browser.new_context()  # With no cookie from an earlier visit.
        html = stranger.request.get(address).text()
        stranger.close()
        is_login_page = 'type="password"' in html
        assert is_login_page != ("data-voila" in html and "kernelId" in html)
        return not is_login_page

    bare = server.address.partition("?")[0]
    assert opens(server.address)
    assert not opens(bare)
    assert not opens(f"{bare}?token=wrong")


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for a browser is a shell script")
def test_a_teachers_table_opens_by_itself_and_says_when_it_has_stopped(page, tmp_path, monkeypatch):
    stand_in, opened = tmp_path / "browser", tmp_path / "opened"
    stand_in.write_text(
        f'#!/bin/sh\necho "$1" > "{opened}.part" && mv "{opened}.part" "{opened}"\n'
    )
    stand_in.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(stand_in))
    command = [*driving.GBCLASS, "present", *options_for(loans(), tmp_path)]
    process = psutil.Popen([*command, "--port=18866"], cwd=tmp_path)
    try:
        deadline = time.monotonic() + 120
        while not opened.exists():
            assert process.poll() is None and time.monotonic() < deadline
            page.wait_for_timeout(100)
        address = opened.read_text().strip()
        assert "token" not in address  # Other users can read a command line.
        visit(page, address)
        button(page, "Edit the table").click()
        expect(page.locator(".gb-editor")).to_contain_text(STATUS)
        assert not re.search(TROLL_2_WORDS, page.locator("body").inner_text())
        step_through(page)
    finally:
        process.terminate()
        process.wait(30)
    page.keyboard.press("PageUp")
    expect(page.get_by_text("Python does not answer")).to_be_in_viewport()
