"""Finds the parts of a CUDA toolkit, whether from NVIDIA's installer, its wheels or conda-forge."""

from __future__ import annotations

import os
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.base import processes
from cccl_conform.base.errors import ConformError
from cccl_conform.base.versions import Version
from cccl_conform.implementations.layouts import CCCL_COMPONENTS

# clang puts this into every CUDA file and needs nothing from it. The real one includes CCCL, or is absent.
EMPTIED_HEADER = "curand_mtgp32_kernel.h"
# conda-forge keeps most files under targets/, and each of CUDA 12's wheels has a directory of its own.
_PREFIXES = ("", "targets/*/", "cuda_*/")


@dataclass(frozen=True)
class Toolkit:
    root: Path

    @staticmethod
    def find(named: Path | None) -> Toolkit | None:
        """The named toolkit, CUDA_HOME, nvcc on PATH, or wheels in this Python. Naming a wrong one is an error."""
        for origin, root in (("cuda", named), ("CUDA_HOME", os.environ.get("CUDA_HOME"))):
            if root:
                toolkit = Toolkit(Path(root).resolve())
                if not toolkit.exists():
                    raise ConformError(f"{origin}={root} is not a CUDA toolkit: it has neither bin/nvcc nor NVRTC")
                return toolkit
        if nvcc := shutil.which("nvcc"):
            return Toolkit(_root_of(Path(nvcc)))
        wheels = (Toolkit(Path(entry, root)) for root in ("nvidia/cu13", "nvidia") for entry in sys.path if entry)
        return next((toolkit for toolkit in wheels if toolkit.exists()), None)

    @staticmethod
    def around(nvrtc: Path) -> Toolkit | None:
        """The toolkit that an NVRTC library, or a directory with one, is part of, if that has headers."""
        library = nvrtc_in(nvrtc)
        toolkits = map(Toolkit, reversed(library.parents[1:4]))
        return next((kit for kit in toolkits if kit.include and kit.nvrtc and kit.nvrtc.resolve() == library), None)

    def exists(self) -> bool:
        return bool(self.nvcc or self.nvrtc)

    def _first(self, *patterns: str) -> Path | None:
        found = (sorted(self.root.glob(prefix + pattern)) for pattern in patterns for prefix in _PREFIXES)
        return next((paths[0] for paths in found if paths), None)

    def _directory_of(self, *patterns: str) -> Path | None:
        file = self._first(*patterns)
        return file.parent if file else None

    @property
    def nvcc(self) -> Path | None:
        return self._first("bin/nvcc")

    @property
    def ptxas(self) -> Path | None:
        return self._first("bin/ptxas")

    @property
    def cicc(self) -> Path | None:
        return self._first("nvvm/bin/cicc")

    @property
    def nvrtc(self) -> Path | None:
        return self._first("lib64/libnvrtc.so*", "lib/libnvrtc.so*")

    @property
    def libdevice(self) -> Path | None:
        return self._directory_of("nvvm/libdevice/libdevice*.bc")

    @property
    def include(self) -> Path | None:
        return self._directory_of("include/cuda_runtime.h")

    @property
    def libraries(self) -> Path | None:
        return self._directory_of("lib64/libcudart_static.a", "lib/libcudart_static.a")

    @property
    def cccl(self) -> Path | None:
        """The include directory of the bundled CCCL."""
        headers = self._directory_of("include/cccl/cuda/std", "include/cuda/std")
        return headers.parent if headers else None

    @property
    def headers_version(self) -> Version:
        header = self._first("include/cuda_runtime_api.h")
        found = header and re.search(rb"#define\s+CUDART_VERSION\s+(\d+)", header.read_bytes())
        return Version((int(found[1]) // 1000, int(found[1]) % 1000 // 10) if found else ())

    def headers_without_cccl(self) -> list[Path]:
        entries = sorted(self.include.iterdir()) if self.include else []
        return [entry for entry in entries if entry.name not in (*CCCL_COMPONENTS, "cccl")]

    def link_without_cccl(self, view: Path) -> None:
        """Makes `view` a toolkit with no CCCL in it, so that none can stand in for the implementation."""
        (view / "include").mkdir(parents=True)
        for header in self.headers_without_cccl():
            (view / "include" / header.name).symlink_to(header)
        curand = view / "include" / EMPTIED_HEADER
        curand.unlink(missing_ok=True)
        curand.touch()
        parts = {
            "bin": self.ptxas and self.ptxas.parent,
            "nvvm": self.libdevice and self.libdevice.parent,
            "lib64": self.libraries,
        }
        for name, part in parts.items():
            if part:
                (view / name).symlink_to(part)


def nvrtc_in(path: Path) -> Path:
    """The library that a file, a library directory or a toolkit's root stands for."""
    return (next(iter(sorted(path.glob("libnvrtc.so*"))), None) or Toolkit(path).nvrtc or path).resolve()


def _root_of(nvcc: Path) -> Path:
    root = nvcc.resolve().parent.parent
    if Toolkit(root).cicc:
        return root
    # A script that forwards to the real nvcc, which says where it is.
    here = re.search(r"^#\$ _HERE_=(.+)$", processes.run([nvcc, "--dryrun", "-ptx", "none.cu"]).output, re.MULTILINE)
    return Path(here[1]).resolve().parent if here else root
