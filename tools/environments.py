"""Run the lessons and the tests beside other versions of the libraries.

python start.py test-on colab [PYTEST OPTIONS]     the versions that Colab has
python start.py test-on lowest [PYTEST OPTIONS]    the lowest that pyproject.toml allows

Each environment is built once, in .venvs/, and again when this file or pyproject.toml changes.
"""

import argparse
import hashlib
import os
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROJECT = ROOT / "pyproject.toml"
BIN = "Scripts" if os.name == "nt" else "bin"
UV = [sys.executable, "-m", "uv"]

PYTHONS = {"colab": "3.13", "lowest": "3.11"}
# From the list that Colab publishes. Installing gbclass must replace none of these.
COLAB = [
    "anywidget==0.9.21",
    "ipykernel==6.17.1",
    "ipython==7.34.0",
    "ipywidgets==7.7.1",
    "jupyter-client==7.4.9",
    "matplotlib==3.10.0",
    "notebook==6.5.7",
    "numpy==2.1.3",
    "pandas==2.2.3",
    "scikit-learn==1.6.1",
    "scipy==1.16.3",
    "traitlets==5.7.1",
]
COLAB_MAY_REPLACE = ["chardet==5.2.0"]
BESIDE_COLAB = ["pyarrow"]  # Only here are the tests of Arrow columns run.


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, check=True)


def install(folder: Path, *arguments: str | Path) -> None:
    options = "--quiet", "--no-config", "--compile-bytecode"
    run(*UV, "pip", "install", *options, "--python", folder, *arguments)


def installed(folder: Path) -> list[str]:
    """Each library as NAME==VERSION."""
    freeze = [*UV, "pip", "freeze", "--quiet", "--exclude-editable", "--python", str(folder)]
    return subprocess.check_output(freeze, text=True).split()


def install_as_on_colab(folder: Path) -> None:
    install(folder, *COLAB, *COLAB_MAY_REPLACE, *BESIDE_COLAB)
    # As a student would: with pip, and with nothing to hold Colab's versions in place.
    pip = [str(folder / BIN / "python"), "-m", "pip", "install", "--quiet"]
    run(*pip, "--editable", ".[libraries]")
    replaced = sorted(set(COLAB) - set(installed(folder)))
    if replaced:
        sys.exit(f"Installing gbclass replaced Colab's {', '.join(replaced)}.")


def install_lowest(folder: Path) -> None:
    install(folder, "--resolution", "lowest-direct", "--editable", ".[libraries,site]")


def add_test_tools(folder: Path) -> None:
    """Add the tools, and leave every library that is there at its version."""
    held = folder / "held.txt"
    held.write_text("\n".join(installed(folder)), "utf-8")
    extras = tomllib.loads(PROJECT.read_text("utf-8"))["project"]["optional-dependencies"]
    install(folder, "--constraint", held, *extras["site"], *extras["test"])


def build(name: str, python: str) -> Path:
    folder = ROOT / ".venvs" / name
    stamp = folder / "built-from"
    recipe = Path(__file__).read_bytes() + PROJECT.read_bytes() + os.fsencode(folder / python)
    fingerprint = hashlib.sha256(recipe).hexdigest()
    if stamp.exists() and stamp.read_text("utf-8") == fingerprint:
        return folder
    print(f"Building {folder}. This needs the network.", flush=True)
    run(*UV, "venv", "--clear", "--seed", "--no-project", "--python", python, folder)
    if name == "colab":
        install_as_on_colab(folder)
    else:
        install_lowest(folder)
    add_test_tools(folder)
    stamp.write_text(fingerprint, "utf-8")
    return folder


def main() -> int:
    parser = argparse.ArgumentParser(
        "python start.py test-on", description="Other options go to pytest.", allow_abbrev=False
    )
    parser.add_argument("name", choices=PYTHONS)
    parser.add_argument("--python", help="a version or a path, which uv finds or fetches")
    args, options = parser.parse_known_args()
    try:
        folder = build(args.name, args.python or PYTHONS[args.name])
    except subprocess.CalledProcessError:
        sys.exit(f"Could not build the {args.name} environment. The reason is above.")
    os.environ["PATH"] = f"{folder / BIN}{os.pathsep}{os.environ['PATH']}"
    pytest = [str(folder / BIN / "python"), "-m", "pytest", "--no-browser"]
    return subprocess.call([*pytest, *options], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main())
