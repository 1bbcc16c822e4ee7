"""The course in real JupyterLab, started by `gbclass lab`."""

from io import BytesIO
from urllib.parse import quote

import nbformat
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tools import driving


def run(page, lab_address, name, source):
    driving.open_notebook(page, lab_address, name)
    driving.run_all(page)
    cell = driving.show_cell(page, source)
    expect(cell.locator(".gb-sentence").last).to_be_visible()
    return cell


def test_it_opens_on_lesson_00_and_wants_its_token(page, lab_address):
    assert page.request.get(lab_address.partition("/lab")[0] + "/api/contents").status == 403
    page.goto(lab_address)
    expect(page.get_by_role("heading", name="00 · Start here")).to_be_visible()
    assert page.refused == []


def test_lesson_06_follows_its_sliders_without_a_jump(page, lab_address):
    cell = run(page, lab_address, "06-updates.ipynb", "explorers.updates")
    sentence, frame = cell.locator(".gb-sentence"), cell.locator(".gb-frame")
    expect(sentence).to_contain_text("F₂ is 1.03, 1.62 and −0.77")
    height = frame.bounding_box()["height"]
    driving.slider(cell, "trees M").press("ArrowLeft")
    expect(sentence).to_contain_text("F₁ is 1.89, 0.09 and 0.09")
    driving.slider(cell, "learning rate").press("End")
    expect(sentence).to_contain_text("F₁ is 2.19, −0.06 and −0.06")

    # A fast drag repaints before the button is let go, and ends on its last value.
    driving.slider(cell, "trees M").hover()
    box = driving.slider(cell, "trees M").bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + 300, box["y"], steps=40)
    expect(sentence).to_contain_text("After 20 trees")
    page.mouse.up()
    assert frame.bounding_box()["height"] == height


@pytest.mark.parametrize(
    ("name", "source"),
    [("06-updates.ipynb", "explorers.updates"), ("07-predictions.ipynb", "explorers.predictions")],
)
def test_a_small_laptop_shows_the_sliders_and_the_arithmetic_together(
    page, lab_address, name, source
):
    page.set_viewport_size({"width": 1366, "height": 640})
    cell = run(page, lab_address, name, source)
    cell.locator(".jp-OutputArea-output").evaluate("output => output.scrollIntoView()")
    expect(driving.slider(cell, "trees M")).to_be_in_viewport(ratio=1)
    expect(cell.locator(".gb-table table")).to_be_in_viewport(ratio=1)


def test_a_tree_is_no_white_slab_on_a_dark_page(page, model):
    bundle, _ = model.rounds_[0]._repr_mimebundle_()
    images = {"svg+xml": quote(bundle["image/svg+xml"]), "png;base64": bundle["image/png"]}
    for kind, data in images.items():
        dark = "color-scheme: dark; background: #111"  # As JupyterLab's dark theme sets them.
        page.set_content(f'<body style="{dark}"><img src="data:image/{kind},{data}">')
        shades = np.array(Image.open(BytesIO(page.locator("img").screenshot())).convert("L"))
        assert np.median(shades) < 30
        assert shades.max() > 100


def test_lesson_07_predicts_the_new_person_and_reopens_with_a_picture(page, lab_address, lab_home):
    cell = run(page, lab_address, "07-predictions.ipynb", "explorers.predictions")
    sentence = cell.locator(".gb-sentence")
    expect(sentence).to_contain_text("log-odds of 3.42, a probability of 0.97")
    driving.slider(cell, "trees M").press("ArrowLeft")
    expect(sentence).to_contain_text("log-odds of 1.89, a probability of 0.87")
    driving.command(page, "docmanager:save")
    saved = (lab_home / "gbclass-lessons/07-predictions.ipynb").read_text("utf-8")
    assert '"language_info"' in saved and '"version"' in saved  # JupyterLab has written it.
    assert "widget-view" not in saved
    driving.open_notebook(page, lab_address, "07-predictions.ipynb")
    expect(driving.show_cell(page, "explorers.predictions").locator("img")).to_be_visible()


def test_lesson_11_explains_a_row_of_an_uploaded_semicolon_file(page, lab_address, tmp_path):
    rows = [f"{i % 9},5;{'$5 to $10' if i % 2 else '<b>x</b>'};{'ab'[i % 2]}" for i in range(40)]
    (tmp_path / "mine.csv").write_text("\n".join(["size;price;bought", *rows]), "utf-8")
    (tmp_path / "large.csv").write_bytes(b"1,2\n" * 3_000_000)
    cell = run(page, lab_address, "11-your-own-data.ipynb", "explorers.own_data")
    cell.get_by_label("Upload a file").set_input_files(tmp_path / "large.csv")
    expect(cell).to_contain_text("larger than 10 MB")
    cell.get_by_label("Upload a file").set_input_files(tmp_path / "mine.csv")
    expect(cell).to_contain_text("mine.csv has 40 rows and 3 columns")
    cell.get_by_label("target column").select_option("bought")
    expect(cell).to_contain_text("Row 2: size = 0.5; price = <b>x</b>")
    driving.slider(cell, "row of the file").press("ArrowRight")
    expect(cell).to_contain_text("Row 3: size = 1.5; price = $5 to $10")
    expect(cell).to_contain_text("a probability of 1.00 that bought is b")


def test_the_walkthrough_fits_its_cell_and_takes_the_keys_once_clicked(page, lab_address):
    cell = run(page, lab_address, "walkthrough.ipynb", "explorers.walkthrough")
    expect(cell.locator(".gb-listening")).to_be_attached()
    cell.locator("h2").click()
    page.keyboard.press("ArrowRight")
    expect(cell.locator("h2")).to_contain_text("Input")
    assert cell.locator(".gb-walkthrough").bounding_box()["width"] < cell.bounding_box()["width"]


def test_the_walkthrough_takes_a_typed_value(page, lab_address):
    cell = run(page, lab_address, "walkthrough.ipynb", "explorers.walkthrough")
    cell.get_by_role("textbox", name="learning rate").click()
    page.keyboard.type("0.12\n")
    slider = cell.get_by_role("slider", name="learning rate")
    expect(slider).to_have_attribute("aria-valuetext", "0.10")


def test_dollar_signs_in_a_shown_result_are_not_taken_for_math(page, lab_address, lab_home):
    source = (
        "import gbclass as gb\nX = {'price': ['$5 to $10', 'free']}\n"
        "gb.GradientBoost(1).fit(X, ['$1 or $2', '$3 or $4']).explain(['free'])"
    )
    cells = [nbformat.v4.new_code_cell(source), nbformat.v4.new_markdown_cell("$x$")]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    notebook = nbformat.v4.new_notebook(cells=cells, metadata=kernel)
    nbformat.write(notebook, lab_home / "gbclass-lessons/dollars.ipynb")
    driving.open_notebook(page, lab_address, "dollars.ipynb")
    expect(page.locator("mjx-container").first).to_be_visible()
    driving.run_all(page)
    output = page.locator(".jp-OutputArea-output")
    expect(output).to_contain_text("price is $5 to $10? no")
    page.wait_for_timeout(500)  # MathJax works after the output is shown.
    expect(output).to_contain_text("probability of $3 or $4")
    assert output.locator("mjx-container").count() == 0
