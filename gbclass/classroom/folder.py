"""Writing into a teacher's folder, without harm to any file that gbclass did not write."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from shutil import rmtree
from tempfile import TemporaryFile


class Folder:
    """A folder with a list of the files that one command wrote there, and their checksums.

    A file that has been edited since no longer matches the list, and so counts as the teacher's.
    """

    def __init__(self, path: Path, command: str):
        self.path = path
        self.list = path / f".gbclass-{command}.sha256"
        self.drafts = path / f".gbclass-{command}.drafts"
        try:
            path.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=path).close()
        except OSError as error:
            reason = "It is a file" if path.is_file() else error.strerror
            raise OSError(f"Cannot write to the folder {path}: {reason}.") from None

    def write(self, files: Mapping[str, bytes]) -> None:
        """Write the files in order, and remove our own that are left from an earlier run."""
        old = set(self.list.read_text("utf-8").splitlines() if self.list.exists() else ())
        new = {_entry(name, content) for name, content in files.items()}
        for name in files:
            if obstacle := self._obstacle(name, old | new):
                raise FileExistsError(
                    f"{obstacle} is in the way, and is not as gbclass wrote it. Nothing was "
                    "changed. Move it, or choose another folder."
                )

        # The list knows both runs' files until the end, in case this run is killed on the way.
        self._put([(self.list.name, _listing(old | new)), *files.items()])
        for name in {entry.partition("  ")[2] for entry in old} - set(files):
            if self._is_ours(name, old):
                (self.path / name).unlink()
        self._put([(self.list.name, _listing(new))])

    def _put(self, files: list[tuple[str, bytes]]) -> None:
        """Draft every file, and only then move each into place, so that none is half written."""
        self.drafts.mkdir(exist_ok=True)
        try:
            for number, (_, content) in enumerate(files):
                (self.drafts / str(number)).write_bytes(content)
            for number, (name, _) in enumerate(files):
                (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                (self.drafts / str(number)).replace(self.path / name)
        finally:
            rmtree(self.drafts, ignore_errors=True)

    def _obstacle(self, name: str, entries: set[str]) -> Path | None:
        file = self.path / name
        if (file.exists() or file.is_symlink()) and not self._is_ours(name, entries):
            return file
        return next((parent for parent in file.parents if parent.is_file()), None)

    def _is_ours(self, name: str, entries: set[str]) -> bool:
        file = self.path / name
        inside = file.resolve().is_relative_to(self.path.resolve()) and not file.is_symlink()
        return inside and file.is_file() and _entry(name, file.read_bytes()) in entries


def _entry(name: str, content: bytes) -> str:
    return f"{sha256(content).hexdigest()}  {name}"


def _listing(entries: set[str]) -> bytes:
    return "".join(f"{entry}\n" for entry in sorted(entries)).encode()
