"""start.py, the learner's copies, and the wheel."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from course import NOTEBOOKS, ROOT

import start
from gbclass.classroom import copies


@pytest.fixture
def steps(tmp_path, monkeypatch):
    """start.py in a scratch folder, with its commands recorded and not run."""
    for name in "requirements.txt", "pyproject.toml":
        (tmp_path / name).write_text("")
    for name, path in {"ROOT": ".", "PYTHON": "python", "STAMP": "stamp"}.items():
        monkeypatch.setattr(start, name, tmp_path / path)
    start.PYTHON.touch()
    commands = []
    monkeypatch.setattr(subprocess, "call", lambda command: commands.append(command))
    return commands


def test_only_a_first_start_or_changed_requirements_install_anything(steps):
    start.set_up()
    start.set_up()
    assert len(steps) == 3
    (start.ROOT / "requirements.txt").write_text("numpy")
    start.set_up()
    assert len(steps) == 6


def interrupt(_command):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("call", "cause"),
    [(lambda command: "--requirement" in command, "is the network on"), (interrupt, "interrupted")],
)
def test_a_failed_set_up_says_why_and_the_next_start_repairs_it(steps, monkeypatch, call, cause):
    with monkeypatch.context() as failing:
        failing.setattr(subprocess, "call", call)
        with pytest.raises(SystemExit, match=cause):
            start.main([])
    start.set_up()
    assert "--clear" in steps[0]
    assert len(steps) == 3


def test_a_learners_copy_is_never_overwritten(tmp_path):
    copies.copy_missing(tmp_path)
    (tmp_path / "01-the-loss.ipynb").write_text("my work")
    (tmp_path / "03-residuals.ipynb").unlink()
    copies.copy_missing(tmp_path)
    assert (tmp_path / "01-the-loss.ipynb").read_text() == "my work"
    assert sorted(path.stem for path in tmp_path.iterdir()) == list(NOTEBOOKS)


def test_the_wheel_holds_every_file_and_works_outside_the_checkout(tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    for name in "gbclass", "data", "notebooks":
        shutil.copytree(
            ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__", ".*")
        )
    wanted = {path.relative_to(source).as_posix() for path in source.rglob("*.*")}
    for name in "pyproject.toml", "README.md":
        shutil.copy(ROOT / name, source)
    build = "from setuptools.build_meta import build_wheel; build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {f"gbclass/{name.removeprefix('gbclass/')}" for name in wanted} <= {
            *wheel.namelist()
        }
        wheel.extractall(installed)

    script = (
        "from gbclass.classroom import copies; from gbclass.tables.shipped import *\n"
        "assert 'installed' in DATA.parts and 'installed' in copies.NOTEBOOKS.parts\n"
        "print(len(copies.notebooks()), len(load_penguins()[1]))"
    )
    environment = os.environ | {"PYTHONPATH": str(installed)}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment)
    assert printed.split() == [b"%d" % len(NOTEBOOKS), b"333"]
