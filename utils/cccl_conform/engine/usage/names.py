"""The names in libcu++'s text that a user may have defined as macros."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable
from pathlib import Path

from cccl_conform.base import lexer

FUNCTION_LIKE = {"min": "(a, b) ((b) < (a) ? (b) : (a))", "max": "(a, b) ((a) < (b) ? (b) : (a))"}

_CANDIDATE = re.compile(rf"(?<![\w.'])(?:[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)*|{'|'.join(FUNCTION_LIKE)})\b(?![\"'])")
_DEFINED = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)", re.MULTILINE)
_CONDITION = re.compile(r"^[ \t]*#[ \t]*(?:if|elif|ifdef|ifndef)\b(.*)", re.MULTILINE)
_ARGUMENTS = re.compile(r"\b(?!defined\b)\w+\([^()]*\)")
_INCLUDED = re.compile(r"^[ \t]*#[ \t]*include[ \t]*<([\w.]+)>", re.MULTILINE)
_PROSE = re.compile(r"^[ \t]*#[ \t]*(?:include|error|warning)\b.*", re.MULTILINE)
# NVRTC reads no headers of the standard library, so these cannot be learnt from them.
_OWNED = re.compile(
    r"(?:CCCL|LIBCUDACXX|THRUST|CUB|NV|NVTX|CU|CUDA|CUDART|HIP|LIBHIPCXX|HIPCCL)_.*"
    r"|(?:FLT|DBL|LDBL|FP|FE|MATH|ATOMIC|EXIT|SEEK|LC)_.*"
    r"|(?:[SUW]?CHAR|U?SHRT|U?L?LONG|U?INT\w*|SIZE|PTRDIFF|WINT|SIG_ATOMIC|MB_LEN|MB_CUR|RAND)_(?:MIN|MAX|BIT|C|WIDTH)"
    r"|NULL|NAN|INFINITY|HUGE_VAL[FL]?|DECIMAL_DIG|W?EOF|FILE|EDOM|ERANGE|EILSEQ|CLOCKS_PER_SEC|TIME_UTC|NDEBUG"
)


@functools.cache
def _code(path: str, _stamp: int) -> str:
    return lexer.code_only(Path(path).read_text(encoding="utf-8", errors="replace"))


def code_of(path: str) -> str:
    return _code(path, Path(path).stat().st_mtime_ns)


def candidates(library: Iterable[str], others: Iterable[str], own: Iterable[str]) -> tuple[str, ...]:
    """The arguments are files: libcu++'s, those of the standard library and CUDA, and the test's."""
    code = "\n".join(map(code_of, library)).replace("\\\n", " ")
    taken = {name for path in others for name in _DEFINED.findall(Path(path).read_text(errors="replace"))}
    taken |= {name for path in own for name in mentioned(code_of(path))}
    # A name that the library asks about, such as WIN32, is one that it means its users or their platform to define.
    taken |= mentioned(_ARGUMENTS.sub(" ", " ".join(_CONDITION.findall(code))))
    taken -= FUNCTION_LIKE.keys() - {name for path in own for name in mentioned(code_of(path))}
    return tuple(sorted(name for name in mentioned(_PROSE.sub("", code)) - taken if not _OWNED.fullmatch(name)))


def mentioned(code: str) -> set[str]:
    return set(_CANDIDATE.findall(code))


def standard_includes(library: Iterable[str], others: Iterable[str]) -> list[str]:
    """The headers of the standard library and CUDA that libcu++ names, and that were read."""
    read = {Path(path).name for path in others}
    return list(dict.fromkeys(name for path in library for name in _INCLUDED.findall(code_of(path)) if name in read))
