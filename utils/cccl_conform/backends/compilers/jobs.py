"""A request to compile something, in no compiler's words, and what came of it."""

from __future__ import annotations

import os
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from cccl_conform.model.kinds import Build
from cccl_conform.model.targets import Target

_PATH_FLAGS = ("-I", "-isystem", "-iquote", "-include", "--include-path=", "--pre-include=")


class Goal(Enum):
    """How far to go. A host compiler treats the first three alike."""

    PARSE = auto()  # the C++ front end only
    PTX = auto()
    ASSEMBLE = auto()  # PTX, and machine code for every function in it, which nothing will run
    KERNELS = auto()  # machine code that a GPU can load
    OBJECT = auto()  # host and device code
    PROGRAM = auto()
    HEADER = auto()  # a precompiled one, for a host compiler


@dataclass(frozen=True)
class Precompiled:
    """The start of some units, which a compiler has parsed and saved."""

    text: str
    file: Path
    read: tuple[str, ...]


@dataclass(frozen=True)
class Job:
    text: str
    goal: Goal
    std: int
    target: Target | None = None
    build: Build = Build.OPTIMISED
    include_dirs: tuple[Path, ...] = ()
    flags: tuple[str, ...] = ()  # macros, and whatever else the author of the code asked for
    name: str = ""  # of the user's file that this is; none for a unit of ours, which gets every error and __int128
    tells_all: bool = False  # a user's file, of which every error and the files that it reads are wanted too
    draft: bool = False  # nothing here can run the code, so it may be optimised less
    quick_assembly: bool = False  # the machine code will not run, so ptxas need not tune it
    no_assembly: bool = False  # it is not even wanted, so ptxas need only check the PTX
    relocatable: bool = False
    host_pass: bool = False  # a goal without host code still has the CUDA compiler read the text as host code
    has_host_calls: bool = False  # so that pass must go on to the host compiler, which instantiates their templates
    expects_errors: bool = False
    line_info: bool = False
    shares_functions: bool = False  # kernels may share one copy of a function, as none limits its registers
    warns: bool = False  # -Wall -Wextra, where the compiler has them
    as_cpp: bool = False  # a CUDA compiler is given a .cpp file
    other_object: bytes = b""  # linked into the program too
    precompiled: Precompiled | None = None  # its text starts with that one's

    @property
    def paths_in_flags(self) -> list[str]:
        """The directories and files that its own flags name."""
        joined = [flag.removeprefix(prefix) for flag in self.flags for prefix in _PATH_FLAGS if flag.startswith(prefix)]
        return [path for path in joined if path] + [flag for flag in self.flags if not flag.startswith("-")]

    @property
    def search_path(self) -> list[Path]:
        return [*self.include_dirs, *(Path(path) for path in self.paths_in_flags if os.path.isabs(path))]


@dataclass
class Compilation:
    ok: bool = False
    timed_out: bool = False
    log: str = ""
    died: str = ""  # how the compiler crashed or was killed, which says nothing of the implementation
    ptx: str = ""  # also when only ptxas failed
    ir: str = ""  # LLVM's, from a device compiler that makes no PTX
    binary: bytes = b""  # a cubin, an object file or a program
    read: list[str] | None = None  # the files that it read, if known
