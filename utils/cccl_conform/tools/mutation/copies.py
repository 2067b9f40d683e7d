"""A private copy of an implementation, to which mutants are applied."""

from __future__ import annotations

import contextlib
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import REFERENCE
from cccl_conform.engine.session import Session
from cccl_conform.implementations.header_text import read_header
from cccl_conform.implementations.layouts import CCCL_COMPONENTS, Implementation
from cccl_conform.tools.mutation.mutant import Edit, Mutant


def copy_headers(implementation: Implementation, root: Path) -> Path:
    """Into one include directory. Our reference comes along, and there it hides the original."""
    directories = [*[REFERENCE] * (not implementation.has_own_offset_iterator), *implementation.include_dirs[::-1]]
    try:
        for tree in (directory / name for directory in directories for name in CCCL_COMPONENTS):
            if tree.is_dir():
                shutil.copytree(tree, root / tree.name, copy_function=shutil.copyfile, dirs_exist_ok=True)
                # The directories of a read-only installation come with its permissions.
                for directory in (root / tree.name).glob("**/"):
                    directory.chmod(0o755)
    except OSError as error:
        raise ConformError(f"cannot copy {implementation.root} to {root}: {error}") from None
    return root


class Scratch:
    """A worker's own directory, with a copy of the headers in it."""

    def __init__(self, session: Session) -> None:
        self.directory = Path(tempfile.mkdtemp(dir=session.directory))
        self.root = copy_headers(session.implementation, self.directory / "include")

    def close(self) -> None:
        shutil.rmtree(self.directory, ignore_errors=True)


def edited(text: str, edits: Iterable[Edit]) -> str:
    for edit in sorted(edits, key=lambda edit: (-edit.start, -edit.end)):
        text = text[: edit.start] + edit.new + text[edit.end :]
    return text


def apply(root: Path, mutants: Iterable[Mutant]) -> dict[str, str]:
    """Returns what each edited header held before."""
    edits = defaultdict(list)
    for mutant in mutants:
        edits[mutant.header].append(mutant.edit)
    originals = {path: read_header(root, path).text for path in edits}
    _write(root, {path: edited(text, edits[path]) for path, text in originals.items()})
    return originals


@contextlib.contextmanager
def applied(root: Path, mutants: Iterable[Mutant]) -> Iterator[None]:
    originals = apply(root, mutants)
    try:
        yield
    finally:
        _write(root, originals)


def _write(root: Path, texts: dict[str, str]) -> None:
    for path, text in texts.items():
        (root / path).write_text(text, encoding="utf-8", errors="surrogateescape")
