"""Imports point one way."""

import ast
import subprocess
import sys

import pytest
from course import ROOT

LAYERS = ["splits", "formulas", "tree", "boosting", "model", "tables", "example", "drawing"]
LAYERS += ["views", "exercises", "explorers", "classroom", "cli", "__main__"]
SOURCES = sorted(set(ROOT.glob("gbclass/**/*.py")) - {ROOT / "gbclass/__init__.py"})
# A result's display loads its view when it is called.
EXCEPTION = "model", "views"


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from ((f"{module}{each.name}".split("."), node.col_offset) for each in node.names)


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_a_module_imports_only_from_its_own_layer_and_below(path):
    layer = path.relative_to(ROOT / "gbclass").parts[0].removesuffix(".py")
    for (package, *inside), indented in imports(path):
        if package == "gbclass":
            other = (
                inside[0] if inside and inside[0] in LAYERS else "exercises"
            )  # The public names.
            late = indented and (layer, other) == EXCEPTION
            assert late or LAYERS.index(other) <= LAYERS.index(layer), f"{layer} imports {other}"
        elif layer in LAYERS[:4]:
            assert package == "numpy" or package in sys.stdlib_module_names


def test_importing_gbclass_loads_no_server_no_widgets_and_no_site_builder():
    script = "import sys, gbclass; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"jupyter_server", "voila", "sphinx", "ipywidgets", "matplotlib"} & set(loaded)


def test_the_math_and_fit_tree_on_arrays_need_only_numpy():
    script = """
import sys, numpy as np
before = set(sys.modules)
import gbclass as gb
X = np.array([[12], [87], [44]])
tree = gb.fit_tree(X, gb.residuals([1, 1, 0], gb.initial_log_odds([1, 1, 0])))
assert tree.apply(X).tolist() == [0, 1, 1] and "x0 ≤ 28? yes" in repr(tree)
print(*{name.partition(".")[0] for name in set(sys.modules) - before})
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert set(loaded) - sys.stdlib_module_names - {"numpy"} == {"gbclass"}
