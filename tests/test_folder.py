"""A run that is cut short at any moment leaves a folder that the next run can finish."""

import errno
from pathlib import Path

import pytest

from gbclass.classroom import folder as module
from gbclass.classroom.folder import Folder

OLD = {"a.html": b"old a", "inner/b.csv": b"old b", "gone.csv": b"old c"}
NEW = {"a.html": b"new a", "inner/b.csv": b"new b", "more.csv": b"new d"}


def contents(path):
    files = [each for each in path.rglob("*") if each.is_file() and each.suffix != ".sha256"]
    return {each.relative_to(path).as_posix(): each.read_bytes() for each in files}


def fail_at(patch, method, call):
    """Make that call of a Path's method fail. A write gets half way first."""
    real, calls = getattr(Path, method), []

    def failing(path, argument):
        calls.append(path)
        if len(calls) < call:
            return real(path, argument)
        if method == "write_bytes":
            real(path, argument[: len(argument) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(Path, method, failing)


@pytest.mark.parametrize("method", ["write_bytes", "replace"])
@pytest.mark.parametrize("call", range(1, 6))
def test_the_run_after_a_killed_one_succeeds(tmp_path, monkeypatch, method, call):
    Folder(tmp_path, "site").write(OLD)
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        fail_at(patch, method, call)
        patch.setattr(module, "rmtree", lambda *_, **__: None)  # A killed run tidies nothing.
        Folder(tmp_path, "site").write(NEW)
    Folder(tmp_path, "site").write({"a.html": b"third"})
    assert contents(tmp_path) == {"a.html": b"third"}


@pytest.mark.parametrize("call", range(1, 5))
def test_a_full_disk_leaves_the_old_files_as_they_were(tmp_path, monkeypatch, call):
    Folder(tmp_path, "site").write(OLD)
    fail_at(monkeypatch, "write_bytes", call)
    with pytest.raises(OSError, match="No space"):
        Folder(tmp_path, "site").write(NEW)
    assert contents(tmp_path) == OLD
