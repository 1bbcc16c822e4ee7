import re

import pytest
from playwright.sync_api import expect

from gbclass import explorers
from tools import driving

ROUND = ["Step 2A", "Step 2B", "Step 2C", "Step 2D"]
TITLES = ["Input", "Loss", "Step 1", *(f"{s}, round {m}" for m in (1, 2) for s in ROUND), "Step 3"]


def at(walk, title):
    while title not in walk.canvas.value.partition("</h2>")[0]:
        assert walk.place.step != "3" or not walk.solved
        walk.move(+1)
    return re.sub("<.*?>", " ", walk.canvas.value)


@pytest.mark.parametrize(
    ("title", "result"),
    [
        ("Loss", "1.91"),
        ("Step 1", "0.69"),
        ("2A", "0.33"),
        ("2B", "0.50"),
        ("2C", "0.75"),
        ("2D", "1.89"),
        ("Step 3", "3.42"),
        ("Step 3", "0.97"),
    ],
)
def test_a_hidden_result_stays_hidden_until_the_next_press(title, result):
    walk = explorers.walkthrough()
    walk.hide.value = True
    assert result not in at(walk, title)
    walk.move(+1)
    assert result in at(walk, title)


def test_every_step_follows_an_edit_and_a_bad_edit_changes_nothing():
    walk = explorers.walkthrough()
    walk.editor.add.click()
    assert "log(2 / 2)" in at(walk, "Step 1")
    first, second, *_ = walk.editor.people.children
    first.fields[3].value = "No"
    good = at(walk, "Step 1")
    assert "log(1 / 3)" in good
    second.fields[3].value = "No"
    assert "Someone must love Troll 2" in walk.editor.message.value
    for age in "old", "", "-4", "nan", "500":
        first.fields[1].value = age
        assert "The age of person 1" in walk.editor.message.value
        assert at(walk, "Step 1") == good
    walk.editor.reset()
    assert walk.editor.message.value == ""
    assert "3.42" in at(walk, "Step 3")


def test_lowering_m_keeps_the_place_in_range():
    walk = explorers.walkthrough()
    at(walk, "Step 2C, round 2")
    walk.M.value = 1
    assert "Step 2C, round 1" in walk.canvas.value
    walk.M.value = 0
    assert "0.67" in at(walk, "Step 3")


def test_people_who_cannot_be_told_apart_still_get_every_step():
    walk = explorers.walkthrough()
    walk.editor.people.children[0].remove.click()
    fan = walk.editor.people.children[0]
    fan.fields[1].value, fan.fields[2].value = "44", "Blue"
    assert "No question" in at(walk, "2B")
    for title in TITLES[5:]:
        assert "Error" not in at(walk, title)


@pytest.fixture(scope="module")
def address(browser, tmp_path_factory):
    with driving.serve([*driving.GBCLASS, "present"], tmp_path_factory.mktemp("present")) as url:
        yield url


OUTSIDE = """() => [...document.querySelectorAll(
    ".gb-bar > *, .gb-slide :is(h2, p, table, .gb-math, .gb-picture), .gb-side :is(li, button)")]
    .filter(each => (box => box.right > innerWidth || box.bottom > innerHeight || box.top < 0)(
        each.getBoundingClientRect()) || each.clientWidth > each.parentNode.clientWidth + 1)
    .map(each => each.textContent)"""


def step_through(page, titles):
    expect(page.locator(".gb-listening")).to_be_attached()
    for number, title in enumerate(titles):
        expect(page.locator(".gb-slide h2")).to_contain_text(f"{title}:")
        expect(page.locator(".gb-slide .gb-picture > svg")).to_be_visible()
        assert page.evaluate(OUTSIDE) == [], title
        page.keyboard.press(["ArrowRight", "PageDown"][number % 2])


def test_the_keys_step_through_it_all_on_one_screen_with_no_network(page, address):
    page.goto(address)
    step_through(page, TITLES)
    expect(page.locator(".gb-slide")).to_contain_text("3.42")
    expect(page.locator("[aria-current=step]")).to_contain_text("Step 3")
    driving.slider(page, "trees M").press("ArrowLeft")
    expect(page.locator(".gb-slide")).to_contain_text("With 1 tree,")
    page.keyboard.press("PageUp")  # With the slider still in focus.
    expect(page.locator(".gb-slide h2")).to_contain_text("Step 2D, round 1")
    page.get_by_role("button", name="Back").click()
    expect(page.locator(".gb-slide h2")).to_contain_text("Step 2C, round 1")
    assert "import" not in page.locator("body").inner_text()
    assert page.refused == []


def test_eight_people_still_fit_the_screen(page, address):
    page.goto(address)
    page.get_by_role("button", name="Edit the table").click()
    for number in range(3, 8):
        page.get_by_role("button", name="Add a person").click()
        expect(page.locator(".gb-slide")).to_contain_text(f"These {number + 1} people")
        page.get_by_label("favorite color").nth(number).select_option(["Red", "Yellow"][number % 2])
        page.get_by_label("age", exact=True).nth(number).fill(f"{11 * number}.5")
    page.locator(".gb-slide h2").click()
    step_through(page, TITLES)


@pytest.mark.parametrize(("width", "height"), [(1920, 1080), (1024, 768)])
def test_it_fills_another_screen(page, address, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.goto(address)
    expect(page.locator(".gb-walkthrough")).to_have_css("scale", f"{width / 1280:g}")
    assert page.evaluate(OUTSIDE) == []


def test_the_server_wants_its_token(page, address):
    assert (
        page.request.get(address.partition("?")[0] + "api/kernels/x", max_redirects=0).status != 200
    )
    assert "gb-walkthrough" not in page.request.get(address.partition("?")[0]).text()
