"""This runs in the page, in Pyodide. It runs a learner's code, and asks gb.check about it."""

import json
import linecache
from contextlib import redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass
from io import StringIO
from traceback import walk_tb
from typing import Any

import numpy as np

import gbclass as gb

MOST_PRINTED = 3000  # Letters. A loop that prints without end must not fill the memory.


@dataclass(frozen=True)
class Editor:
    name: str
    given: list[str]  # The lesson's own statements between the last editor and this one.
    code: str
    function: str = ""  # The one to check, if this is an exercise.


class Printed(StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(MOST_PRINTED - self.tell(), 0)])
        return len(text)


def judge(request: str) -> str:
    """From the editors down to the one to check, as JSON, to its verdict and what it printed."""
    *above, this = [Editor(**each) for each in json.loads(request)]
    names: dict[str, Any] = {"__name__": "__main__", "np": np, "gb": gb}

    # As in a notebook, a broken function above matters only to those that call it.
    broken = []
    with redirect_stdout(Printed()), redirect_stderr(Printed()):
        for editor in above:
            _run_given(editor, names)
            if editor.function and _run(editor, names):
                broken.append(editor.function)
        _run_given(this, names)

    printed = Printed()
    with redirect_stdout(printed), redirect_stderr(printed):
        correct, message = _check(this, names)
    for function in broken:
        if f"'{function}' is not defined" in message:
            message += f" Your {function}, above, has an error of its own. Check it first."

    text = printed.getvalue()
    if len(text) == MOST_PRINTED:
        text += "\n… and more"
    return json.dumps({"correct": correct, "message": message, "printed": text})


def _check(editor: Editor, names: dict[str, Any]) -> tuple[bool | None, str]:
    if failure := _run(editor, names):
        return False, failure
    if not editor.function:
        return None, ""
    if editor.function not in names:
        return False, f"This needs a function named {editor.function}."
    verdict = gb.check(editor.name, names[editor.function])
    return verdict.correct, verdict.message


def _run_given(editor: Editor, names: dict[str, Any]) -> None:
    for statement in editor.given:
        with suppress(Exception):  # Many need pandas or matplotlib, which the page does not have.
            exec(statement, names)


def _run(editor: Editor, names: dict[str, Any]) -> str:
    """Run an editor's code, and return what went wrong."""
    names.pop(editor.function, None)
    code, file = editor.code, f"{editor.name}.py"
    # With this, gb.check can quote the line where an error arose.
    linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)
    try:
        exec(compile(code, file, "exec"), names)
    except SyntaxError as error:
        return f"Python cannot read line {error.lineno}: {error.msg}."
    except (Exception, SystemExit) as error:
        steps = walk_tb(error.__traceback__)
        lines = [line for frame, line in steps if frame.f_code.co_filename == file]
        place = f"Line {lines[-1]}" if lines else "Your code"
        return f"{place} failed, with {type(error).__name__}: {error}."
    return ""
