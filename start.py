"""Set up gbclass in .venv, and start it. This needs only Python 3.11 or later.

python start.py [DIR] [OPTIONS]    open your copy of the lessons in JupyterLab
python start.py present            open the walkthrough for a projector
python start.py slides FILE.html   write the walkthrough as one file
python start.py worksheets DIR     write printable worksheets and their keys
python start.py site DIR           build the course as a static site
python start.py test               run the tests
python start.py test-on NAME       run them beside other versions: colab or lowest
python start.py refresh            store fresh outputs in the notebooks
python start.py benchmark          measure the speed

Add --help to a command for its options.
"""

# So that an old Python gets as far as the message about its version.
from __future__ import annotations

import difflib
import hashlib
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PREVIOUS = ROOT / ".venv-previous"  # Where a set-up waits until its replacement works.
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
STAMP = VENV / "gbclass-is-set-up"  # Written last, so that it stands only for a whole set-up.
LONGEST_PATH = 161  # Of any file that the set-up writes, counted from ROOT. It is JupyterLab's.

# The extras of pyproject.toml that a command needs. They are installed when it is first run.
LEARNER = {"libraries"}
CONTRIBUTOR = {"libraries", "site", "test"}
COMMANDS = {
    "lab": LEARNER,
    "present": LEARNER,
    "slides": LEARNER,
    "worksheets": LEARNER,
    "site": LEARNER | {"site"},
    "test": CONTRIBUTOR,
    "test-on": CONTRIBUTOR,
    "refresh": CONTRIBUTOR,
    "benchmark": CONTRIBUTOR,
}
# What Python runs for each command that is not one of gbclass's own.
TASKS = {
    "test": ["-m", "pytest"],
    "test-on": ["tools/environments.py"],
    "refresh": ["tools/refresh.py"],
    "benchmark": ["-m", "benchmarks"],
}


class SetUpError(Exception):
    """A step failed. The message says which."""


def fingerprint() -> str:
    """Changes when the set-up is out of date, or the folder has been moved."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    return hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()


def read_stamp() -> tuple[str, set[str]]:
    """The fingerprint that .venv was set up for, and its extras."""
    if not STAMP.exists():
        return "", set()
    made_for, _, extras = STAMP.read_text("utf-8").partition("\n")
    return made_for, set(extras.split())


def write_stamp(extras: set[str]) -> None:
    STAMP.write_text("\n".join([fingerprint(), *sorted(extras)]), "utf-8")


def succeeds(command: list[str], quietly: bool = False) -> bool:
    output = subprocess.DEVNULL if quietly else None
    return subprocess.call(command, cwd=ROOT, stdout=output, stderr=output) == 0


def works() -> bool:
    """Whether a set-up was finished, and the Python that it was made from is still there."""
    if not (STAMP.exists() and PYTHON.exists()):
        return False
    return succeeds([str(PYTHON), "-c", "import jupyter_core"], quietly=True)


def pip_install(*arguments: str) -> list[str]:
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--no-compile"]
    return [*pip, "--constraint", "requirements.txt", "--no-build-isolation", *arguments]


def editable(extras: set[str]) -> str:
    return f"--editable=.[{','.join(sorted(extras))}]"


def install(requirement: str) -> None:
    if not succeeds(pip_install(requirement)):
        raise SetUpError(
            "Could not install the libraries. The reason is above. "
            "This step needs the network, and room on the disk."
        )
    # pip would compile the libraries' own tests too, which are large and never imported.
    compile_all = [str(PYTHON), "-m", "compileall", "-j0", "-x", r"\btests\b", VENV.name]
    succeeds(compile_all, quietly=True)


def check_path_length() -> None:
    """Windows refuses a path of over 259 characters, unless long paths are turned on."""
    with TemporaryDirectory(dir=ROOT) as temporary:
        padding = LONGEST_PATH - len(Path(temporary).name) - 1
        try:
            Path(temporary, "x" * padding).touch()
        except FileNotFoundError:
            raise SetUpError(
                f"The path of {ROOT} is too long for the files of the set-up. Move the folder to "
                f"a path of at most {258 - LONGEST_PATH} characters, such as C:\\gbclass."
            ) from None


def rebuild(extras: set[str]) -> None:
    """Make a new .venv. It cannot be made elsewhere and moved, so the old one steps aside."""
    check_path_length()
    print("Setting up in .venv. This needs the network and a few minutes, once.", flush=True)
    if VENV.exists():
        VENV.rename(PREVIOUS)
    try:
        base = getattr(sys, "_base_executable", sys.executable)  # Not that of an active .venv.
        if not succeeds([base, "-m", "venv", str(VENV)]):
            raise SetUpError("Could not create .venv. On Debian or Ubuntu, install python3-venv.")
        install("setuptools")
        install(editable(extras))
        if not succeeds([str(PYTHON), "-c", "import jupyterlab.labapp, pandas, sklearn"]):
            raise SetUpError("The libraries were installed, but do not load. The reason is above.")
        write_stamp(extras)
    finally:
        settle()


def settle() -> None:
    """End a rebuild, even one that was killed: keep the new .venv if whole, or else the old."""
    if not PREVIOUS.exists():
        return
    if STAMP.exists():
        (PREVIOUS / STAMP.name).unlink(missing_ok=True)
        shutil.rmtree(PREVIOUS, ignore_errors=True)
    else:
        if VENV.exists():
            shutil.rmtree(VENV)
        PREVIOUS.rename(VENV)


def update(extras: set[str]) -> None:
    """Bring a working .venv up to date. If that cannot be done now, go on with it as it is."""
    # After a move, or if the pinned versions are all there, only the link to gbclass is stale.
    if succeeds(pip_install("--no-index", editable(extras)), quietly=True):
        write_stamp(extras)
        return
    try:
        rebuild(extras)
    except (SetUpError, OSError) as error:
        link = pip_install("--no-index", "--no-deps", editable(extras))
        if not succeeds(link, quietly=True):
            raise
        print(f"{error}\nStarting with the libraries from before. The next start tries again.")


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """SQLite's lock is the one in Python that works on every system, and dies with its process."""
    with closing(sqlite3.connect(ROOT / ".venv.lock", timeout=0)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            raise SetUpError(f"Another start may still be setting up ({error}).") from None
        yield


def set_up(needed: set[str]) -> None:
    made_for, extras = read_stamp()
    if made_for == fingerprint() and needed <= extras and works():
        return
    with one_at_a_time():
        settle()
        made_for, extras = read_stamp()
        if not works():
            rebuild(needed)
        elif made_for != fingerprint():
            update(extras | needed)
        elif not needed <= extras:
            print(f"Adding the {' and '.join(sorted(needed - extras))} tools, once.", flush=True)
            install(editable(extras | needed))  # The pins are the same, so this only adds.
            write_stamp(extras | needed)


def split_command(arguments: list[str]) -> tuple[str, list[str]]:
    """The command and its arguments. With no command, they are those of `lab`."""
    first = arguments[0] if arguments else ""
    if first in COMMANDS:
        return first, arguments[1:]
    is_new_name = Path(first).name == first and not Path(first).exists()
    alike = difflib.get_close_matches(first.lower(), COMMANDS, n=1, cutoff=0.75)
    if is_new_name and alike:
        sys.exit(
            f"Did you mean: python start.py {alike[0]}\n"
            f"For lessons in a new folder called {first}, run: python start.py lab {first}"
        )
    return "lab", arguments


def lessons_folder() -> Path:
    """The learner's lessons are beside this file, unless they have a set where they stand."""
    here, beside = Path("gbclass-lessons").resolve(), (ROOT / "gbclass-lessons").resolve()
    if not here.is_dir():
        return beside
    if here != beside and beside.is_dir():
        print(f"You have lessons in both {here} and {beside}. The first is the default here.")
    return here


def launch(command: list[str]) -> int:
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    sys.stdout.flush()
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Wait for the child, and leave Ctrl+C to it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"gbclass needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments and arguments[0] in ("-h", "--help", "help"):
        print(__doc__)
        return 0
    command, rest = split_command(arguments)
    try:
        set_up(COMMANDS[command])
    except KeyboardInterrupt:
        sys.exit("\nThe set-up was interrupted. Start again to finish it.")
    except SetUpError as error:
        sys.exit(str(error))
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"The set-up could not write in {ROOT}: {error}")

    if command in TASKS:
        os.chdir(ROOT)
        return launch([str(PYTHON), *TASKS[command], *rest])
    if command == "lab":
        os.environ.setdefault("GBCLASS_LESSONS", str(lessons_folder()))
    # Without -P, a clone named gbclass in the current folder would be taken for the package.
    return launch([str(PYTHON), "-Pm", "gbclass", command, *rest])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
