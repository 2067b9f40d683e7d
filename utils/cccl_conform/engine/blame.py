"""Whether a compiler's refusal says something about the code. Where it does not, nobody is blamed."""

from __future__ import annotations

import errno
import os
import re
from collections.abc import Sequence
from pathlib import Path

from cccl_conform.backends.compilers.diagnostics import Diagnostic
from cccl_conform.backends.compilers.jobs import Job
from cccl_conform.base import disks
from cccl_conform.engine.attribution import UnitView
from cccl_conform.testfiles.sources import Source

_SHORTAGES = (
    *(errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EMFILE, errno.ENFILE, errno.ENOMEM, errno.EAGAIN),
    *(errno.EIO, errno.ESTALE, errno.EACCES, errno.EROFS),
)
# As tools end a line with it. Echoed source lines start with a space.
_SYSTEM_ERROR = re.compile(rf"^\S.*[:(] ?(?:{'|'.join(map(os.strerror, _SHORTAGES))})\)?\.?$", re.MULTILINE)
# The linker, nvlink or ptxas names a symbol. One of C or of the standard library means a broken toolchain.
_SYMBOL_ERROR = re.compile(
    r"(?:undefined reference to|multiple definition of|(?:undefined|duplicate) symbol:) [`']?(?!std::|operator )"
    r"(?:(?:vtable|typeinfo) for (?!std::|__cxx)|[\w:<>, ~]+(?:\(|::))"
    r"|^(?:ptxas|nvlink) .*(?:, line \d+; |Unresolved extern function|(?:Undefined reference to|definition of) ')",
    re.MULTILINE,
)
_NEEDED_BY_PORTS = ("rocprim/", "hip/hip_")  # these are not a part of any of them
_NAMES_A_FUNCTION = re.compile(r"function '|in function|'_Z|'cccl_conform_", re.IGNORECASE)


def machine_trouble(log: str, directory: Path) -> str:
    """What was wrong with the machine during a compilation that failed, as far as that shows."""
    if found := _SYSTEM_ERROR.search(log):
        return found[0].strip()
    return disks.shortage(directory)


def lack_of_evidence(view: UnitView, index: int, job: Job, toolkit_headers: Sequence[Path]) -> str:
    """Why a failed compilation cannot be held against a test. Empty if it can."""
    log, errors, source = view.compilation.log, view.errors.by_test[index], view.sources[index]
    for error in errors:
        if unread := _present_but_unread(error, [*job.search_path, *toolkit_headers]):
            return f"the compiler could not read {unread}; is it short of file descriptors or permissions?"
        if error.missing_header.startswith(_NEEDED_BY_PORTS):
            return f"the port needs <{error.missing_header}>; add its directory to the compiler's arguments with -I"
        if error.is_fatal and not error.blames_the_source:
            return f"the compiler gave up: {error.message}"
    # The errors that a test asks for say nothing about those that it does not.
    unasked = view.stray_errors(index) or errors
    if any(_leads_to_the_code(error, view, source, job) for error in unasked) or _SYMBOL_ERROR.search(log):
        return ""
    lines = [line.strip() for line in log.splitlines() if line.strip()] or ["it printed nothing"]
    said = next((line for line in lines if re.search("error|fatal", line, re.IGNORECASE)), lines[-1])
    return f"the compiler failed with no error that leads to the test or the implementation: {said[:300]}"


def _present_but_unread(error: Diagnostic, directories: Sequence[Path]) -> str:
    """NVRTC words a header that it cannot open just as one that is not there."""
    name = error.missing_header
    if not name:
        return ""
    path, line = error.locations[0]
    beside = [Path(path).parent] if _is_quoted_include(path, line) else []
    places = (os.path.join(directory, name) for directory in (*beside, *directories))
    return next((place for place in places if os.path.isfile(place)), "")


def _is_quoted_include(path: str, line: int) -> bool:
    try:
        return b'"' in Path(path).read_bytes().splitlines()[line - 1].partition(b"//")[0]
    except (FileNotFoundError, IndexError):  # such as the unit, which is gone
        return False


def _leads_to_the_code(error: Diagnostic, view: UnitView, source: Source, job: Job) -> bool:
    if view.late:  # ptxas places an error at a line of the PTX, or names the function
        return bool(error.lines) or bool(_NAMES_A_FUNCTION.search(error.message))
    roots = tuple(f"{os.path.normpath(each)}/" for each in (*job.search_path, Path(source.path).parent))
    own = dict(source.headers)
    # A relative name is that of the unit or of its entry points.
    return any(not os.path.isabs(path) or path in own or path.startswith(roots) for path, _ in error.locations)
