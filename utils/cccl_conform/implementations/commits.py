"""Implementations in git: the headers of a commit, and what has changed since one."""

from __future__ import annotations

import os
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.base import digests
from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import user_cache

# Of CCCL's repository, which has much else.
_HEADER_DIRECTORIES = ("libcudacxx/include", "thrust/thrust", "cub/cub")


@dataclass(frozen=True)
class Change:
    path: Path
    before: str | None  # None if the file is new
    after: str | None  # None if it is gone


def checked_out(directory: Path, ref: str) -> Path:
    """A copy of the directory as it is in a commit, which is kept in the user's cache. The work tree is not touched."""
    commit, prefix = _commit(directory, ref), _git(directory, "rev-parse", "--show-prefix").strip()
    copy = user_cache() / "commits" / f"{commit[:12]}-{digests.of_values(prefix)[:8]}"
    if copy.is_dir():
        return copy
    tree = f"{commit}:{prefix}"
    parts = _git(directory, "ls-tree", "--full-tree", "--name-only", tree, "--", *_HEADER_DIRECTORIES).splitlines()
    git_directory = _git(directory, "rev-parse", "--absolute-git-dir").strip()
    copy.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=copy.parent, prefix=".copying-") as scratch:
        draft = Path(scratch, "tree")
        draft.mkdir()
        apart = {"GIT_DIR": git_directory, "GIT_WORK_TREE": str(draft), "GIT_INDEX_FILE": f"{scratch}/index"}
        wanted = parts if _HEADER_DIRECTORIES[0] in parts else ["."]
        _git(draft, "-c", "core.hooksPath=/dev/null", "restore", f"--source={tree}", "--", *wanted, environment=apart)
        try:
            draft.rename(copy)
        except OSError:
            if not copy.is_dir():  # else another run was quicker
                raise
    return copy


def changes_since(ref: str, directories: Sequence[Path]) -> list[Change]:
    """In the work tree, whether committed, staged or neither, and with the files that git does not track."""
    commit, changes = _commit(directories[0], ref), []
    for directory in directories:
        options = ["--name-status", "--no-renames", "--no-ext-diff", "--relative", "-z"]
        fields = _git(directory, "diff", *options, commit, "--", ".").split("\0")[:-1]
        states = dict.fromkeys(_git(directory, "ls-files", "--others", "-z").split("\0")[:-1], "A")
        states |= dict(zip(fields[1::2], fields[::2], strict=True))
        for name, state in sorted(states.items()):
            path = directory / name
            before = None if state == "A" else _git(directory, "show", f"{commit}:./{name}")
            changes.append(Change(path, before, path.read_text(errors="replace") if path.is_file() else None))
    return changes


def _commit(directory: Path, ref: str) -> str:
    _git(directory, "rev-parse", "--git-dir")
    try:
        return _git(directory, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}").strip()
    except ConformError:
        raise ConformError(f"{ref!r} is not a commit of the git checkout {directory}") from None


def _git(directory: Path, *arguments: str, environment: Mapping[str, str] | None = None) -> str:
    # Under a hook, git's own variables would name another repository.
    inherited = {name: value for name, value in os.environ.items() if name not in ("GIT_DIR", "GIT_INDEX_FILE")}
    try:
        done = subprocess.run(
            ["git", "-C", directory, *arguments],
            capture_output=True,
            text=True,
            errors="replace",
            env={**inherited, **(environment or {})},
        )
    except FileNotFoundError:
        raise ConformError("naming a commit needs git, which is not on PATH") from None
    if done.returncode:
        raise ConformError(f"git cannot read {directory}: {(done.stderr.strip().splitlines() or ['it failed'])[0]}")
    return done.stdout
