"""An implementation under test: where its headers are, which CCCL version it declares, and what it offers."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.base import lexer
from cccl_conform.base.errors import ConformError
from cccl_conform.base.versions import Version
from cccl_conform.implementations import facilities, history
from cccl_conform.model.kinds import Tree

NAMES = ("cccl", "libhipcxx", "rocthrust", "thrust", "hipcub")
_FOR_AMD = ("libhipcxx", "rocthrust", "hipcub")

# The directories that make up CCCL in an include directory, each with a file that tells it from a namesake.
CCCL_COMPONENTS = {"cuda": "std", "nv": "target", "thrust": "version.h", "cub": "version.cuh"}

# Where a directory may keep its headers, most specific first.
_PREFIXES = ("", "targets/*", "nvidia/cu[0-9]*", "nvidia/cuda_cccl", "cu[0-9]*", "cuda_cccl", "hipcub")
_INCLUDES = ("include/cccl", "include/hipccl", "include", "cccl", "")
_CHECKOUT = ("libcudacxx/include", "thrust", "cub")
_BUNDLED_CHECKOUT = ("libcudacxx", "thrust", "cub")  # as CuPy has it

# The support headers take these where they exist, so naming one says nothing about what a test needs.
_OPTIONAL_HEADERS = ("cuda/std/", "thrust/iterator/iterator_traits.h")


@dataclass(frozen=True)
class _Library:
    directory: str  # the first part of its headers' names
    header: str
    macros: tuple[str, ...]  # the first that it defines has its version
    minor_scale: int  # the macro is major * 1000 * scale + minor * scale + patch


_LIBCUDACXX = _Library("cuda", "cuda/std/__cccl/version.h", ("CCCL_VERSION", "HIPCCL_VERSION"), 1000)
_THRUST = _Library("thrust", "thrust/version.h", ("THRUST_VERSION",), 100)
_HIPCUB = _Library("hipcub", "hipcub/hipcub_version.hpp", ("HIPCUB_CCCL_VERSION",), 100)
_LIBRARIES = (_LIBCUDACXX, _THRUST, _HIPCUB)


@dataclass(frozen=True)
class Port:
    """One of those in a prefix."""

    name: str
    library: str
    version: Version  # of the CCCL that it follows


@dataclass(frozen=True)
class Implementation:
    name: str  # one of NAMES, or several joined by "+" for ports that share a prefix
    version: Version  # of those, the oldest
    root: Path
    include_dirs: tuple[Path, ...]
    has_own_offset_iterator: bool = False
    libraries: frozenset[str] = frozenset({"cuda", "thrust"})  # those of its header directories that are judged
    tree: Tree = Tree.RELEASE
    ports: tuple[Port, ...] = ()

    @property
    def is_for_amd(self) -> bool:
        return any(port.name in _FOR_AMD for port in self.ports)

    @property
    def disagreement(self) -> str:
        """Empty if its parts declare one version."""
        if len({port.version for port in self.ports}) < 2:
            return ""
        return " and ".join(f"{port.name} declares {port.version}" for port in self.ports)

    def version_for(self, includes: Sequence[str]) -> Version:
        """What the parts that have those headers are held to."""
        used = _libraries_of(includes)
        return min((port.version for port in self.ports if port.library in used), default=self.version)

    @property
    def is_port(self) -> bool:
        return self.name != "cccl"

    @staticmethod
    def open(path: Path) -> Implementation:
        try:
            return _recognise(Path(os.path.realpath(os.path.expanduser(path))))
        except OSError as error:
            raise ConformError(f"cannot read the implementation at {error.filename}: {error.strerror}") from None

    def not_offered(self, test_path: str, includes: Sequence[str], for_nvidia: bool = False) -> str | None:
        """Why a port does not owe a test. CCCL owes them all, so there a lacking header is a failure."""
        if not self.is_port:
            return None
        used = _libraries_of(includes)
        if foreign := [each for each in facilities.used_by(test_path, includes) if not each.on_ports]:
            lacking = foreign[0].title
        elif "thrust" in used and "thrust" not in self.libraries:
            lacking = "Thrust"
        elif "cuda" not in self.libraries and ("cuda" in used or "thrust" not in used):
            lacking = "the <cuda/...> headers"
        elif for_nvidia:
            lacking = "code for NVIDIA GPUs"
        else:
            return None
        return f"not offered by {self.name}: {lacking}"


def _libraries_of(includes: Sequence[str]) -> set[str]:
    return {header.partition("/")[0] for header in includes if not header.startswith(_OPTIONAL_HEADERS)}


def _recognise(root: Path) -> Implementation:
    if not root.is_dir():
        cause = "is not a directory" if root.exists() else "does not exist"
        raise ConformError(f"the implementation {root} {cause}")
    for include_dirs in _layouts(root):
        headers = {library: header for library in _LIBRARIES if (header := _find(include_dirs, library.header))}
        if headers:
            return _describe(root, include_dirs, headers)
    for library in _LIBRARIES:
        if (root.parent / library.header).is_file() and root.name == library.directory:
            return _describe(root, (root.parent,), {library: root.parent / library.header})
    if any((directory / "cuda/std").is_dir() for include_dirs in _layouts(root) for directory in include_dirs):
        raise _unversioned(root)
    raise ConformError(
        f"{root} is not a checkout, install prefix or include directory of CCCL or a port: "
        f"it has none of {', '.join(library.header for library in _LIBRARIES)}"
    )


def _unversioned(root: Path) -> ConformError:
    return ConformError(f"{root} has libcu++ but no {_LIBCUDACXX.header}: it is incomplete, or older than CCCL 2.3")


def _layouts(root: Path) -> Iterator[tuple[Path, ...]]:
    for parts in (_CHECKOUT, _BUNDLED_CHECKOUT):
        if (root / parts[0] / "cuda").is_dir():
            yield tuple(root / part for part in parts if (root / part).is_dir())
    for pattern in _PREFIXES:
        for prefix in sorted(root.glob(pattern)) if pattern else [root]:
            for include in _INCLUDES:
                directories = (prefix / include, prefix / include / "libhipcxx")
                yield tuple(directory for directory in directories if directory.is_dir())


def _find(include_dirs: Sequence[Path], header: str) -> Path | None:
    return next((directory / header for directory in include_dirs if (directory / header).is_file()), None)


def _describe(root: Path, include_dirs: tuple[Path, ...], headers: dict[_Library, Path]) -> Implementation:
    names: dict[_Library, str] = {}
    if _LIBCUDACXX in headers and _is_libhipcxx(headers[_LIBCUDACXX].parents[3], alone=_THRUST not in headers):
        names[_LIBCUDACXX] = "libhipcxx"
    if _THRUST in headers and _is_rocthrust(headers[_THRUST].parent):
        names[_THRUST] = "rocthrust"
    if not names:
        first = next(iter(headers))
        names[first] = {_LIBCUDACXX: "cccl", _THRUST: "thrust", _HIPCUB: "hipcub"}[first]
    if "thrust" in names.values() and root.name != "thrust" and any((d / "cuda/std").is_dir() for d in include_dirs):
        raise _unversioned(root)

    versions = {name: _declared_version(library, headers[library]) for library, name in names.items()}
    ports = [Port(name, library.directory, versions[name]) for library, name in names.items() if name != "cccl"]
    # No test is of hipCUB, so beside another port it only has a say in whether they agree.
    if ports and _HIPCUB in headers and _HIPCUB not in names and _HIPCUB.macros[0] in _code(headers[_HIPCUB]):
        ports.append(Port("hipcub", _HIPCUB.directory, _declared_version(_HIPCUB, headers[_HIPCUB])))
    version = min(versions.values())
    return Implementation(
        name="+".join(versions),
        version=version,
        root=root,
        include_dirs=include_dirs,
        has_own_offset_iterator=_LIBCUDACXX in headers and _has_offset_iterator(include_dirs),
        libraries=frozenset(library.directory for library in headers),
        tree=_tree(include_dirs, version) if "cccl" in versions else Tree.RELEASE,
        ports=tuple(ports),
    )


def _tree(include_dirs: Sequence[Path], version: Version) -> Tree:
    if include_dirs[0].match(_CHECKOUT[0]) or include_dirs[0].name == _BUNDLED_CHECKOUT[0]:
        return Tree.CHECKOUT
    mark = history.ONLY_IN_WHEEL.get(str(version))
    return Tree.INSTALLED_TAG if mark and not _find(include_dirs, mark) else Tree.RELEASE


def _is_libhipcxx(include_dir: Path, alone: bool) -> bool:
    if include_dir.name == "libhipcxx" or (include_dir / "hip/std").is_dir():
        return True
    if "HIPCCL_VERSION" in _code(include_dir / _LIBCUDACXX.header):
        return True
    ptx = include_dir / "cuda/ptx"
    refusal = re.search(r"^\s*#\s*error\b.*", _code(ptx), re.MULTILINE) if ptx.is_file() else None
    # Beside Thrust a bare #error could be a broken CCCL, which must not be excused as a port.
    if refusal and re.search(r"\b(AMD|HIP|ROCm)\b", refusal[0], re.IGNORECASE):
        return True
    return alone and (bool(refusal) or (include_dir / "amd").is_dir())


def _is_rocthrust(thrust: Path) -> bool:
    return (thrust / "system/hip").is_dir() or any(thrust.glob("rocthrust_version.hpp*"))


def _code(header: Path) -> str:
    return lexer.without_comments(header.read_text(encoding="utf-8-sig", errors="replace").replace("\\\n", ""))


def _declared_version(library: _Library, header: Path) -> Version:
    macros = dict(re.findall(r"^[ \t]*#[ \t]*define[ \t]+(\w+)[ \t]+(.*)", _code(header), re.MULTILINE))
    macro = next((name for name in library.macros if name in macros), None)
    if not macro:
        names = " or ".join(library.macros)
        raise ConformError(f"{header} does not define {names}, so the CCCL version that it follows is unknown")
    # A number, or a sum of products of numbers and of this header's other macros.
    written = macros[macro].strip()
    expression = re.sub(r"[A-Za-z_]\w*", lambda name: macros.get(name[0], name[0]), written)
    terms = [term.split("*") for term in re.sub(r"[()\s]", "", expression).split("+")]
    if not all(re.fullmatch(r"[0-9]{1,9}", factor) for term in terms for factor in term):
        raise ConformError(f"{header} defines {macro} as {written!r}, which is not a version number")
    rest, patch = divmod(sum(math.prod(map(int, term)) for term in terms), library.minor_scale)
    return Version((*divmod(rest, 1000), patch))


def _has_offset_iterator(include_dirs: Sequence[Path]) -> bool:
    if any(any(directory.glob("cuda/__iterator/offset_iterator*")) for directory in include_dirs):
        return True
    public = _find(include_dirs, "cuda/iterator")
    if not public:
        return False
    named = re.findall(r'#\s*include\s*[<"]([^>"]+)', _code(public))
    parts = [_find([public.parent, *include_dirs], name) for name in named if not name.startswith("cuda/std/")]
    return any(re.search(r"\boffset_iterator\b", _code(header)) for header in [public, *parts] if header)
