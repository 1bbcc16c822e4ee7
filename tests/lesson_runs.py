"""Run a lesson's own code, so that a test can look at the values that it leaves."""

import re
from functools import cache
from types import SimpleNamespace
from unittest.mock import patch

import matplotlib
import matplotlib.pyplot as plt
from course import code

matplotlib.use("agg")

SEED = re.compile(r"^seed = (\d+)", re.MULTILINE)


def run(lesson, seed=None):
    """The lesson's variables. A seed takes the place of the one that the lesson sets."""
    source = code(lesson)
    if seed is not None:
        source, found = SEED.subn(f"seed = {seed}", source)
        assert found == 1
    return _run(source)


@cache
def _run(source):
    namespace = {}
    with patch.object(plt, "show", lambda: plt.close("all")):
        exec(source, namespace)
    return SimpleNamespace(**namespace)
