"""Writing into a teacher's folder, without harm to any file that gbclass did not write."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile


class Folder:
    """A folder with a list of the files that one command wrote there, and their checksums.

    A file that has been edited since no longer matches the list, and so counts as the teacher's.
    """

    def __init__(self, path: Path, command: str):
        self.path, self.list = path, path / f".gbclass-{command}.sha256"
        try:
            path.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=path).close()
        except OSError as error:
            reason = "It is a file" if path.is_file() else error.strerror
            raise OSError(f"Cannot write to the folder {path}: {reason}.") from None

    def write(self, files: Mapping[str, bytes]) -> None:
        """Write all of the files, or none, and remove our own that are left from an earlier run."""
        old = set(self.list.read_text("utf-8").splitlines() if self.list.exists() else ())
        new = {_entry(name, content) for name, content in files.items()}
        known = old | new
        for name in files:
            if (obstacle := self._obstacle(name, known)) is not None:
                raise FileExistsError(
                    f"{obstacle} is in the way, and is not as gbclass wrote it. Nothing was "
                    "changed. Move it, or choose another folder."
                )
        self._record(known)  # First, so that an interrupted run still knows its own files.
        for name, content in files.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path / name).write_bytes(content)
        for name in {entry.partition("  ")[2] for entry in old} - set(files):
            if self._is_ours(name, old):
                (self.path / name).unlink()
        self._record(new)

    def _obstacle(self, name: str, entries: set[str]) -> Path | None:
        file = self.path / name
        if (file.exists() or file.is_symlink()) and not self._is_ours(name, entries):
            return file
        return next((parent for parent in file.parents if parent.is_file()), None)

    def _is_ours(self, name: str, entries: set[str]) -> bool:
        file = self.path / name
        inside = file.resolve().is_relative_to(self.path.resolve()) and not file.is_symlink()
        return inside and file.is_file() and _entry(name, file.read_bytes()) in entries

    def _record(self, entries: set[str]) -> None:
        self.list.write_bytes("".join(f"{entry}\n" for entry in sorted(entries)).encode())


def _entry(name: str, content: bytes) -> str:
    return f"{sha256(content).hexdigest()}  {name}"
