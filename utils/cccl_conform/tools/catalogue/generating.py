"""Makes the generated tests, and brings those on disk into line with them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.base.errors import ConformError
from cccl_conform.tools.catalogue.accepted import accepted_tests
from cccl_conform.tools.catalogue.forms import Family
from cccl_conform.tools.catalogue.rejected import rejected_tests
from cccl_conform.tools.catalogue.spelling import MARK
from cccl_conform.tools.catalogue.wrapping import wrap_long_lines


@dataclass(frozen=True)
class Changes:
    """Paths are relative to the directory of the families' tests."""

    missing: list[str]
    outdated: list[str]
    stale: list[str]

    def __bool__(self) -> bool:
        return bool(self.missing or self.outdated or self.stale)


def generate(families: Iterable[Family]) -> dict[str, str]:
    """The text of each test, by `<family>/<name>`."""
    files: dict[str, str] = {}
    for family in families:
        for name, text in (*accepted_tests(family), *rejected_tests(family)):
            if files.setdefault(f"{family.name}/{name}", text) != text:
                raise ConformError(f"{family.name}: two tests would be called {name}; rename a parameter of one form")
    return wrap_long_lines(files)


def is_generated(content: bytes) -> bool:
    return content.removeprefix(b"\xef\xbb\xbf").startswith(MARK.encode())


def compare(files: Mapping[str, str], directory: Path) -> Changes:
    present = {path.relative_to(directory).as_posix(): path.read_bytes() for path in sorted(directory.rglob("*.cpp"))}
    for name in files.keys() & present.keys():
        if not is_generated(present[name]):
            raise ConformError(f"{directory / name} is in the way of a generated test; rename it")
    return Changes(
        [name for name in files if name not in present],
        [name for name in files if name in present and present[name].replace(b"\r\n", b"\n") != files[name].encode()],
        [name for name, content in present.items() if name not in files and is_generated(content)],
    )


def apply(files: Mapping[str, str], changes: Changes, directory: Path) -> None:
    for name in (*changes.missing, *changes.outdated):
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        # Renamed into place, so that an interrupted run leaves nothing that looks written by hand.
        draft = directory / ".draft.inc"
        draft.write_bytes(files[name].encode())
        draft.replace(path)
    for name in changes.stale:
        (directory / name).unlink()
        if not any((directory / name).parent.iterdir()):
            (directory / name).parent.rmdir()
