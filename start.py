"""Set up gbclass in .venv, and start it. This needs only Python 3.11 or later.

python start.py [ARGS]          open the course: gbclass lab [ARGS]
python start.py present         the same set-up, then that gbclass command
python start.py worksheets DIR --count N --seed S
python start.py site DIR
python start.py test            run the tests
python start.py refresh         store fresh outputs in the notebooks
python start.py benchmark       measure the speed
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
STAMP = VENV / "gbclass-is-set-up"  # Written last, so that it stands only for a whole set-up.

COMMANDS = ("lab", "present", "worksheets", "site")
TASKS = {
    "test": ["-m", "pytest"],
    "refresh": ["tools/refresh.py"],
    "benchmark": ["-m", "benchmarks"],
}


def fingerprint() -> str:
    """Changes when the set-up is out of date, or the folder has been moved."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    return hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()


def set_up() -> None:
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text("utf-8") == fingerprint():
        return
    print("Setting up in .venv. This needs the network and a few minutes, once.", flush=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check"]
    base = getattr(sys, "_base_executable", sys.executable)  # Not the Python of an active .venv.
    # Starting afresh is the one repair that mends any half-finished install.
    create = [base, "-m", "venv", "--clear", str(VENV)]
    libraries = [*pip, "--requirement", str(ROOT / "requirements.txt")]
    steps = {
        "create .venv (on Debian or Ubuntu, install python3-venv)": create,
        "install the libraries (is the network on, and the disk not full?)": libraries,
        "install gbclass": [*pip, "--no-deps", "--no-build-isolation", "--editable", str(ROOT)],
    }
    STAMP.unlink(missing_ok=True)
    for purpose, command in steps.items():
        if subprocess.call(command):
            sys.exit(f"Could not {purpose}. The reason is above. Start again to repair the set-up.")
    STAMP.write_text(fingerprint(), "utf-8")


def launch(command: list[str]) -> int:
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Wait for the child, and leave Ctrl+C to it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"gbclass needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    first = arguments[0] if arguments else ""
    if first in ("-h", "--help"):
        print(__doc__)
        return 0
    try:
        set_up()
    except KeyboardInterrupt:
        sys.exit("\nThe set-up was interrupted. Start again to repair it.")
    except OSError as error:
        sys.exit(f"The set-up failed: {error}. Start again to repair it.")

    if first in TASKS:
        os.chdir(ROOT)
        command = [str(PYTHON), *TASKS[first], *arguments[1:]]
    else:
        command = [str(PYTHON), "-m", "gbclass", *["lab"] * (first not in COMMANDS), *arguments]
    return launch(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
