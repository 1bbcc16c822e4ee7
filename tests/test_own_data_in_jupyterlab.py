"""Lesson 11's panel in real JupyterLab."""

import pytest
from playwright.sync_api import expect

from tools import driving


@pytest.fixture(scope="module")
def address(browser, tmp_path_factory):
    home = tmp_path_factory.mktemp("learner")
    with driving.serve([*driving.GBCLASS, "lab", *driving.LAB_OPTIONS], home) as url:
        yield url


def test_a_file_is_corrected_read_again_settled_by_a_keyword_and_seen_whole(
    page, address, tmp_path
):
    driving.open_notebook(page, address, "11-your-own-data.ipynb")
    driving.run_all(page)
    cell = driving.show_cell(page, "explorers.own_data")
    expect(cell).to_contain_text("Read 333 rows")

    header = ";".join([*(f"size {j}" for j in range(9)), "y"])
    rows = [";".join([f"{1 + i % 4}.250"] * 9 + ["ab"[i % 4 > 1]]) for i in range(20)]
    path = tmp_path / "mine.csv"
    path.write_text("\n".join([header, "1;2", *rows]), "utf-8")
    cell.get_by_label("or give a path").fill(str(path))
    cell.get_by_label("or give a path").press("Enter")
    expect(cell).to_contain_text("Row 2 has 2 cells")
    path.write_text("\n".join([header, *rows]), "utf-8")
    cell.get_by_label("or give a path").press("Enter")
    expect(cell).to_contain_text("mine.csv has 20 rows and 10 columns")

    cell.get_by_label("target column").select_option("y")
    expect(cell).to_contain_text("can be read in two ways")
    cell.get_by_label("keywords").fill("decimal='.'")
    cell.get_by_label("keywords").press("Enter")
    expect(cell).to_contain_text("Row 2: size 0 = 1.25")

    columns = cell.locator(".gb-table").first
    expect(columns).to_contain_text("size 8")
    assert columns.evaluate("box => box.scrollHeight <= box.clientHeight + 1")
    slider = driving.slider(cell, "row of the file").bounding_box()
    ways = cell.locator(".gb-scroll").bounding_box()
    assert 0 < ways["y"] + ways["height"] - slider["y"] < 500
