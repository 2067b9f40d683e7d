"""What a run judged, and with what."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cccl_conform.base.documents import Table
from cccl_conform.model.kinds import Mode, Tree


@dataclass(frozen=True)
class CompilerName:
    """Enough to name a compiler on a machine that lacks it."""

    kind: str
    version: str
    command: str = ""

    def __str__(self) -> str:
        return f"{self.kind} {self.version}" + (f" ({self.command})" if self.command else "")


@dataclass(frozen=True)
class Setup:
    name: str
    version: str
    root: str = ""
    compilers: Mapping[Mode, CompilerName] = field(default_factory=dict)
    lacking_modes: Mapping[Mode, str] = field(default_factory=dict)  # why each could not run
    gpu: str = ""
    settings: Mapping[str, str] = field(default_factory=dict)
    tree: Tree | None = None  # files of format 1 do not say
    first_failures_only: bool = False  # of each run, probe and compilation, as in format 1

    @property
    def label(self) -> str:
        return f"{self.name} {self.version}"

    def to_json(self) -> dict[str, Any]:
        tree = {"tree": self.tree} if self.tree else {}
        return {
            "implementation": {"name": self.name, "version": self.version, "root": self.root, **tree},
            "toolchain": {mode: str(compiler) for mode, compiler in self.compilers.items()},
            "compilers": {mode: vars(compiler) for mode, compiler in self.compilers.items()},
            "lacking_modes": dict(self.lacking_modes),
            "gpu": self.gpu or None,
            "settings": dict(self.settings),
            "first_failures_only": self.first_failures_only,
        }

    @staticmethod
    def from_table(document: Table) -> Setup:
        implementation = document.table("implementation")
        implementation.allow_only(["name", "version", "root", "tree"])
        compilers, lacking = document.table("compilers"), document.table("lacking_modes")
        for by_mode in (compilers, lacking):
            by_mode.allow_only(list(Mode))
        return Setup(
            name=implementation.get("name", str),
            version=implementation.get("version", str),
            root=implementation.get("root", str),
            compilers={Mode(mode): _read_compiler(compilers.table(mode)) for mode in compilers.data},
            lacking_modes={Mode(mode): why for mode, why in lacking.strings().items()},
            gpu="" if document.data.get("gpu") is None else document.get("gpu", str),
            settings=document.table("settings").strings(),
            tree=implementation.word("tree", Tree),
            first_failures_only=document.get("first_failures_only", bool, False),
        )


def _read_compiler(entry: Table) -> CompilerName:
    entry.allow_only(["kind", "version", "command"])
    return CompilerName(entry.get("kind", str), entry.get("version", str), entry.get("command", str, ""))
