"""Lesson 11: a learner's own file, from upload to an explained row."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any

import ipywidgets as widgets
import pandas as pd

from gbclass.drawing.frame import CSS, Frame
from gbclass.explorers import runner
from gbclass.explorers.lesson11_trial import trial, what_was_read
from gbclass.explorers.upload import Upload
from gbclass.tables.files import read_cells
from gbclass.tables.reading import find_column, labels_of, prepare
from gbclass.tables.shipped import DATA

MOST_LABELS = 100


class OwnData(runner.App):
    """Choose a file, a target and a positive label, and look inside the model that results.

    With no `path` it opens on the penguins. `columns` and other keywords are `read_table`'s,
    and hold for every file that is chosen here.
    """

    name = "own data"

    def __init__(
        self,
        path: str | Path | None = None,
        target: str | None = None,
        positive: object = None,
        columns: list[str] | None = None,
        **options: Any,
    ):
        self.columns, self.options = columns, options
        self.cells: pd.DataFrame | None = None
        self.result: runner.Live | None = None
        self.problem, self.busy = "", False

        self.upload = Upload()
        self.path = widgets.Text(continuous_update=False, **runner.labelled("or give a path"))
        self.path.placeholder = "CSV, TSV or xlsx, then press Enter"
        self.target = widgets.Dropdown(**runner.labelled("target column"))
        self.positive = widgets.Dropdown(**runner.labelled("positive label"))
        self.progress = widgets.IntProgress(**runner.labelled("fitting trees"))
        self.progress.layout.visibility = "hidden"
        self.report, self.results = widgets.HTML(), widgets.VBox()
        choices = runner.row([self.upload, self.path]), runner.row([self.target, self.positive])
        parts = [*choices, self.progress, self.report, self.results]
        self.widget = widgets.VBox([runner.style_sheet(CSS), *parts])

        self.upload.on_msg(self._uploaded)
        self.path.observe(lambda _: self._attempt(self._typed), "value")
        self.target.observe(lambda _: self._attempt(self._choose_label), "value")
        self.positive.observe(lambda _: self._attempt(self._fit), "value")
        if path is None:
            path, target = DATA / "penguins.csv", target or "sex"
        self._attempt(lambda: self._read(path, Path(path).name, target, positive))

    def still(self) -> Frame:
        return self.result.still() if self.result else Frame(self.problem or "Choose a target.")

    def _attempt(self, action: Callable[[], None]) -> None:
        """Act on one choice. The widgets that the action itself sets must not start another."""
        if self.busy:
            return
        self.busy, self.problem = True, ""
        self.results.children = ()
        if self.result:
            self.result.close()
        self.result = None
        try:
            action()
        except Exception as error:
            self.problem, self.report.value = str(error), runner.error_html(error)
        finally:
            self.busy, self.progress.layout.visibility = False, "hidden"

    def _uploaded(self, _widget: Upload, message: dict[str, str], contents: list[bytes]) -> None:
        def read() -> None:
            self.path.value = ""
            self._forget()
            if not contents:
                raise ValueError(f"{message['name']} is larger than 10 MB. Give its path instead.")
            self._read(BytesIO(contents[0]), message["name"])

        self._attempt(read)

    def _typed(self) -> None:
        self._forget()
        if not self.path.value.strip():
            raise ValueError("Upload a file, or give its path.")
        self._read(self.path.value, self.path.value)

    def _forget(self) -> None:
        self.cells, self.target.options, self.positive.options = None, (), ()

    def _read(self, source: Any, name: str, target: Any = None, positive: object = None) -> None:
        self.report.value = Frame(f"Reading {name} …").html()
        self.cells, self.file = read_cells(source, **self.options), name
        self.target.options = [(column, column) for column in self.cells.columns]
        self.target.value = None
        if target is None:
            size = f"{len(self.cells):,} rows and {self.cells.shape[1]} columns"
            self.report.value = Frame(f"{name} has {size}. Choose the target column.").html()
        else:
            self.target.value = find_column(self.cells, target)
            self._choose_label(positive)

    def _choose_label(self, positive: object = None) -> None:
        self.positive.options = ()
        labels = labels_of(self.cells, self.target.value)
        if len(labels) > MOST_LABELS:
            raise ValueError(
                f"{self.target.value!r} has {len(labels):,} different values. "
                "Choose a target with a few labels, such as yes and no."
            )
        self.positive.options = labels
        if positive is None and len(labels) > 2:
            self.positive.value = None
            ask = f"{self.target.value} has {len(labels)} labels. Choose the positive one."
            self.report.value = Frame(ask).html()
            return
        wanted = (each for each in labels if each.casefold() == str(positive).casefold())
        self.positive.value = next(wanted, labels[-1] if labels and positive is None else None)
        self._fit(positive)

    def _fit(self, positive: object = None) -> None:
        label = self.positive.value if positive is None else positive
        table = prepare(self.cells, self.target.value, label, self.columns)
        self.report.value = what_was_read(self.file, table, str(label)).html()
        self.progress.value, self.progress.layout.visibility = 0, "visible"
        self.result = runner.Live(trial(table, str(label), self._show_progress))
        self.results.children = [self.result.widget]

    def _show_progress(self, share: float) -> None:
        self.progress.value = 5 * int(20 * share)
