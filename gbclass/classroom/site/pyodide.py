"""Python for the page: Pyodide, NumPy and gbclass, fetched and packed for the site to carry."""

import shutil
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import gbclass
from gbclass.classroom.site.assets import Files

# These four go together: the wheel must be built for this Pyodide's Python and platform.
PYODIDE = "pyodide@314.0.8"
NUMPY = "numpy==2.6.0"
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"

FROM_PYODIDE = [
    "package.json",  # It names Pyodide's licence, and where its source is.
    "pyodide-lock.json",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide.mjs",
    "python_stdlib.zip",
]
HERE = Path(__file__).parent


def python_files() -> Files:
    npm = shutil.which("npm")
    if npm is None:
        raise OSError(
            "--python needs npm, which comes with Node.js, and it was not found. "
            "Nothing was changed."
        )
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--retries=1"]
    wheel = ["--only-binary=:all:", f"--python-version={PYTHON}", f"--platform={PLATFORM}"]
    files = {
        "python/gbclass.zip": _gbclass_sources(),
        "python/worker.js": (HERE / "worker.js").read_bytes(),
    }
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        _fetch("npm", PYODIDE, [npm, "pack", "--fetch-retries=0"], folder)
        _fetch("pip", NUMPY, [*pip, "download", "--no-deps", *wheel], folder)
        with tarfile.open(next(folder.glob("*.tgz"))) as package:
            for name in FROM_PYODIDE:
                member = package.extractfile(f"package/{name}")
                assert member is not None
                files[f"python/{name}"] = member.read()
        files["python/numpy.zip"] = next(folder.glob("*.whl")).read_bytes()
    return files


def _fetch(tool: str, package: str, command: list[str], folder: Path) -> None:
    done = subprocess.run(
        [*command, package], cwd=folder, capture_output=True, text=True, errors="replace"
    )
    if done.returncode != 0:
        errors = [line for line in done.stderr.splitlines() if "error" in line.lower()]
        said = errors[0] if errors else done.stderr
        raise OSError(
            f"--python needs the network, and {tool} could not get {package}. Nothing was "
            f"changed. {tool} said: {' '.join(said.split())[:200]}"
        )


def _gbclass_sources() -> bytes:
    """The package's modules, and judge.py where it can be imported without the site's builder."""
    package = Path(gbclass.__file__).parent
    sources = {"judge.py": HERE / "judge.py"}
    for path in sorted(package.rglob("*.py")):
        sources[f"gbclass/{path.relative_to(package).as_posix()}"] = path
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, path in sources.items():
            # A ZipInfo has a fixed date, so that the same sources give the same bytes.
            archive.writestr(ZipInfo(name), path.read_bytes(), ZIP_DEFLATED)
    return packed.getvalue()
