"""The runner's half in the page, in real JupyterLab, on an explorer that only names its values."""

import json
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tools import driving

SOURCE = """
import os, time
from gbclass.drawing.frame import Frame
from gbclass.explorers.explorer import Control, Explorer, spaced

def draw(x, row, color):
    while row == 1_000_000 and os.path.exists("hold"):
        time.sleep(0.05)
    return Frame(f"x is {x}, row is {row}, color is {color}." + " " * 20_000)

x = Control("x", spaced(-1, 1, 0.05), 0.8)
row = Control("row", range(1, 1_000_001), 1)
color = Control("color", ["Green", "Blue", "Red"], "Green")
Explorer([x, row, color], draw)
"""


@pytest.fixture
def lessons(lab_home, lab_address):
    return lab_home / "gbclass-lessons"


@pytest.fixture
def name(lessons):
    name = f"{uuid4().hex}.ipynb"
    driving.write_notebook(lessons / name, SOURCE)
    return name


@pytest.fixture
def cell(page, lab_address, name):
    driving.open_notebook(page, lab_address, name)
    driving.run_all(page)
    cell = page.locator(".jp-CodeCell .jp-OutputArea").first
    expect(cell).to_contain_text("x is 0.8, row is 1, color is Green.")
    yield cell
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")


def type_beside(cell, label, text, then="Enter"):
    cell.get_by_role("textbox", name=label).click()
    cell.page.keyboard.type(text)
    cell.page.keyboard.press(then)


def test_the_controls_have_names_and_take_what_is_typed(cell):
    slider, number = cell.get_by_role("slider", name="x"), cell.get_by_role("textbox", name="x")
    for typed, then, shown in [
        ("0.1", "Enter", "0.10"),
        ("-0,5", "Tab", "−0.50"),
        ("0.33", "Enter", "0.35"),
        ("7", "Enter", "1.00"),
        ("many", "Enter", "1.00"),
    ]:
        type_beside(cell, "x", typed, then)
        expect(number).to_have_text(shown)
        expect(slider).to_have_attribute("aria-valuetext", shown)
        expect(cell).to_contain_text(f"x is {float(shown.replace('−', '-'))},")
    type_beside(cell, "row", "5000")
    expect(cell).to_contain_text("row is 5000,")

    dropdown = cell.get_by_role("combobox", name="color")
    dropdown.press("ArrowDown")
    expect(cell).to_contain_text("color is Blue")
    dropdown.press("r")  # To JupyterLab, R means "turn this cell into raw text".
    expect(cell).to_contain_text("color is Red")
    dropdown.press("Shift+Enter")
    expect(cell).to_contain_text("color is Green")  # The cell has run again.


def test_steps_paint_with_no_word_from_the_kernel(page, cell):
    page.wait_for_timeout(2000)  # Frames come while the hand rests.
    driving.delay_kernel(page, 600_000)
    for x in 0.75, 0.7, 0.65, 0.6, 0.55, 0.5, 0.45, 0.4:
        driving.slider(cell, "x").press("ArrowLeft")
        expect(cell).to_contain_text(f"x is {x},")


def test_an_old_picture_fades_until_the_new_one_comes(cell, lessons):
    picture = cell.locator("[aria-busy]")
    (lessons / "hold").touch()
    driving.slider(cell, "row").press("End")
    expect(picture).to_have_css("opacity", "0.25")
    expect(cell.get_by_role("status")).to_contain_text("Waiting for Python")
    (lessons / "hold").unlink()
    expect(picture).to_contain_text("row is 1000000,")
    expect(picture).to_have_css("opacity", "1")
    expect(cell).not_to_contain_text("Waiting")


def test_after_a_restart_the_picture_gives_an_instruction_that_works(page, cell):
    driving.restart_kernel(page)
    driving.slider(cell, "x").press("ArrowLeft")
    expect(cell.get_by_role("status")).to_contain_text("choose Run All Cells in the Run menu")
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_role("menu").get_by_text("Run All Cells", exact=True).click()
    expect(cell).to_contain_text("x is 0.8,")
    driving.slider(cell, "x").press("Home")
    expect(cell).to_contain_text("x is -1.0,")
    expect(cell).not_to_contain_text("Run All Cells")


def test_after_a_shutdown_a_jump_gives_the_instruction(page, cell):
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    driving.slider(cell, "row").press("End")
    expect(cell.get_by_role("status")).to_contain_text("choose Run All Cells in the Run menu")


def test_frames_reach_a_page_that_was_busy_while_the_widgets_loaded(page, cell):
    page.evaluate(
        """() => {
            const create = URL.createObjectURL;
            URL.createObjectURL = blob => {
                for (const start = Date.now(); Date.now() < start + 2100; );
                return create(blob);
            };
        }"""
    )
    cell.locator(".gb-frame").evaluate("frame => frame.remove()")
    driving.run_all(page)
    expect(cell).to_contain_text("x is 0.8,")


def test_the_page_forgets_frames_that_the_hand_has_left(page, cell):
    devtools = page.context.new_cdp_session(page)
    held = []
    for rows in range(1000, 9000, 1000), range(9000, 33_000, 1000):
        for row in rows:
            type_beside(cell, "row", str(row))
            expect(cell).to_contain_text(f"row is {row},")
            page.wait_for_timeout(100)
        devtools.send("HeapProfiler.collectGarbage")
        held.append(devtools.send("Runtime.getHeapUsage")["usedSize"])
    assert held[1] - held[0] < 10_000_000  # The second walk's frames weigh about 30,000,000.


def test_no_frame_is_saved_with_the_widgets_state(page, cell, lessons, name):
    driving.command(page, "@jupyter-widgets/jupyterlab-manager:saveWidgetState")
    driving.slider(cell, "x").press("Home")
    expect(cell).to_contain_text("x is -1.0,")
    driving.command(page, "docmanager:save")
    state = json.dumps(json.loads((lessons / name).read_text("utf-8"))["metadata"]["widgets"])
    assert "SelectionSliderModel" in state
    assert "color is" not in state
