"""Lesson 11: a learner's own file, from upload to an explained row."""

from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from gbclass.drawing.frame import CSS, Frame
from gbclass.drawing.words import count
from gbclass.explorers import lesson11_keywords, runner
from gbclass.explorers.lesson11_trial import trial, what_was_read
from gbclass.explorers.upload import Upload
from gbclass.tables import labels, workbooks
from gbclass.tables.files import read_bytes
from gbclass.tables.reading import prepare, read_file
from gbclass.tables.shipped import DATA
from gbclass.tables.table import Table

MOST_LABELS = 100
# A row's table stands right under its slider, with the learning curve and the tree below it.
LAYOUT = """
.gb-own-data .gb-caption + .gb-scroll { flex-basis: 100%; height: 13em; }
.gb-own-data .gb-wide { flex: 1 1 50%; min-width: min(420px, 100%); }
"""


class OwnData(runner.App):
    """Choose a file, a target and a positive label, and look inside the model that results.

    `columns` and other keywords are `read_table`'s, and belong to one file: the one at `path`.
    With no `path` the panel opens on the penguins, and they wait for the first file chosen.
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
        if columns is not None:
            options["columns"] = columns
        self.file_name, self.data = "", b""
        self.file: Table | None = None
        self.options: dict[str, Any] = {}
        self.waiting = options if path is None else {}
        self.asked = target, positive  # They are kept while a file is corrected or read again.
        self.result: runner.Live | None = None
        self.problem, self.busy = "", False
        self._make_widgets()

        if path is None:
            self.asked = target or "sex", positive
            self._attempt(self._open_path, DATA / "penguins.csv", {})
        else:
            self._attempt(self._open_path, path, options)

    def _make_widgets(self) -> None:
        self.upload = Upload(layout=runner.labelled("")["layout"])
        self.path = widgets.Text(continuous_update=False, **runner.labelled("or give a path"))
        self.path.placeholder = "CSV, TSV or xlsx, then press Enter"
        self.keywords = widgets.Text(continuous_update=False, **runner.labelled("keywords"))
        self.keywords.placeholder = "only if a message asks for one"
        self.sheet = widgets.Dropdown(**runner.labelled("sheet"))
        self.target = widgets.Dropdown(**runner.labelled("target column"))
        self.positive = widgets.Dropdown(**runner.labelled("positive label"))
        self.progress = widgets.IntProgress(**runner.labelled("fitting trees"))
        self.report, self.results = widgets.HTML(), widgets.VBox()
        choices = [self.upload, self.path, self.target, self.positive, self.keywords, self.sheet]
        parts = [runner.row(choices), self.report, self.progress, self.results]
        self.widget = widgets.VBox([runner.style_sheet(CSS + LAYOUT), *parts])
        self.widget.add_class("gb-own-data")

        self.upload.on_msg(lambda _, message, files: self._attempt(self._upload, message, files))
        self.path.observe(lambda _: self._attempt(self._new_path), "value")
        self.path.on_msg(lambda *_: self._enter())
        self.keywords.observe(lambda _: self._attempt(self._new_keywords), "value")
        self.sheet.observe(lambda _: self._attempt(self._new_sheet), "value")
        self.target.observe(lambda _: self._attempt(self._new_target), "value")
        self.positive.observe(lambda _: self._attempt(self._new_label), "value")

    def still(self) -> Frame:
        return self.result.still() if self.result else Frame(self.problem or "Choose a target.")

    def _attempt(self, action: Callable[..., None], *arguments: Any) -> None:
        """Act on one choice. The widgets that the action itself sets must not start another."""
        if self.busy:
            return
        self.busy, self.problem = True, ""
        self.results.children = ()
        if self.result:
            self.result.close()
        self.result = None
        try:
            action(*arguments)
        except Exception as error:
            self.problem, self.report.value = str(error), runner.error_html(error)
        finally:
            self.busy, self.progress.layout.display = False, "none"

    # What the learner does.

    def _upload(self, message: dict[str, str], files: list[bytes]) -> None:
        self.path.value, self.asked = "", (None, None)
        self._forget(self.waiting)
        if not files:
            raise ValueError(f"{message['name']} is larger than 10 MB. Give its path instead.")
        self._open(message["name"], bytes(files[0]))

    def _new_path(self) -> None:
        self.asked = None, None
        self._open_path(self.path.value, self.waiting)

    def _enter(self) -> None:
        """Enter on a path that has not changed reads the file again, if the file has."""
        with suppress(OSError, ValueError):
            if read_bytes(self.path.value) != self.data:
                self._attempt(self._open_path, self.path.value, self.options)

    def _new_keywords(self) -> None:
        self.options = lesson11_keywords.parsed(self.keywords.value)
        self.waiting = {}
        if not self.file_name:
            self.waiting = self.options
            raise ValueError("Upload a file, or give its path.")
        self._read()

    def _new_sheet(self) -> None:
        self.options.pop("sheet_name", None)
        self.keywords.value = lesson11_keywords.written(self.options)
        self.asked = None, None
        self._read()

    def _new_target(self) -> None:
        self.asked = self.target.value, None
        self._offer_labels()

    def _new_label(self) -> None:
        self.asked = self.target.value, self.positive.value
        self._fit()

    # What follows from it. Each step leads to the next, until a choice is needed.

    def _forget(self, options: dict[str, Any]) -> None:
        """Drop all that belonged to the last file. `options` are the next one's keywords."""
        self.file_name, self.data, self.file = "", b"", None
        self.sheet.options = self.target.options = self.positive.options = ()
        self.sheet.layout.display = "none"
        self.options = dict(options)
        self.keywords.value = lesson11_keywords.written(options or self.waiting)

    def _open_path(self, path: str | Path, options: dict[str, Any]) -> None:
        self._forget(options)
        if not str(path).strip():
            raise ValueError("Upload a file, or give its path.")
        self._open(Path(str(path).strip(' "')).name, read_bytes(path))

    def _open(self, name: str, data: bytes) -> None:
        self.file_name, self.data = name, data
        if self.options:
            self.waiting = {}
        sheets = workbooks.sheet_names(data) if workbooks.is_workbook(data) else []
        if len(sheets) > 1:
            self.sheet.options, self.sheet.layout.display = sheets, None
            self.sheet.value = sheets[0]
        self._read()

    def _read(self) -> None:
        self.file, self.target.options, self.positive.options = None, (), ()
        self.report.value = Frame(f"Reading {self.file_name} …").html()
        options = {name: value for name, value in self.options.items() if name != "columns"}
        if sheets := self.sheet.options:
            sheet = options.setdefault("sheet_name", self.sheet.value)
            self.sheet.value = dict(enumerate(sheets)).get(
                sheet, sheet if sheet in sheets else None
            )
        table = read_file(BytesIO(self.data), **options)
        self.file = table

        target, _ = self.asked
        self.target.options, self.target.value = list(table.columns), None
        if target is None:
            size = f"{count(len(table.rows), 'row')} and {count(len(table.columns), 'column')}"
            ask = [f"{self.file_name} has {size}.", *table.notes, "Choose the target column."]
            self.report.value = Frame(" ".join(ask)).html()
        else:
            self.target.value = table.find(target)
            self._offer_labels()

    def _offer_labels(self) -> None:
        assert self.file is not None
        self.positive.options = ()
        target, (_, positive) = self.target.value, self.asked
        each_row = labels.labels_in(target, self.file.columns[target], [])
        found = labels.distinct(each_row)
        if len(found) > MOST_LABELS:
            raise ValueError(
                f"{target!r} has {len(found):,} different values. "
                "Choose a target with a few labels, such as yes and no."
            )
        self.positive.options, self.positive.value = found, None
        if positive is None and len(found) > 2:
            ask = f"{target} has {len(found)} labels. Choose the positive one."
            self.report.value = Frame(ask).html()
            return
        y = labels.two_classes(each_row, positive, [])
        self.positive.value = found[-1] if positive is None else str(each_row[y].iloc[0])
        self._fit()

    def _fit(self) -> None:
        assert self.file is not None
        label = self.positive.value
        table = prepare(self.file, self.target.value, label, self.options.get("columns"))
        self.report.value = what_was_read(self.file_name, table, label).html()
        self.progress.value, self.progress.layout.display = 0, None
        self.result = runner.Live(trial(table, label, self._show_progress))
        self.results.children = [self.result.widget]

    def _show_progress(self, share: float) -> None:
        self.progress.value = 5 * int(20 * share)
