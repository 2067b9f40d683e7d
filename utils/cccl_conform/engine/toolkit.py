"""Finds the parts of a CUDA toolkit, whether from NVIDIA's installer, its wheels or conda-forge."""

from __future__ import annotations

import os
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.engine import processes
from cccl_conform.engine.layout import CCCL_COMPONENTS
from cccl_conform.errors import ConformError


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
        wheels = (Toolkit(Path(entry, "nvidia", "cu13")) for entry in sys.path if entry)
        return next((toolkit for toolkit in wheels if toolkit.exists()), None)

    def exists(self) -> bool:
        return bool(self.nvcc or self.nvrtc)

    def _first(self, *patterns: str) -> Path | None:
        found = (sorted(self.root.glob(prefix + pattern)) for pattern in patterns for prefix in ("", "targets/*/"))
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

    def headers_without_cccl(self) -> list[Path]:
        entries = sorted(self.include.iterdir()) if self.include else []
        return [entry for entry in entries if entry.name not in (*CCCL_COMPONENTS, "cccl")]

    def link_without_cccl(self, view: Path) -> None:
        """Makes `view` a toolkit with no CCCL in it, so that none can stand in for the implementation."""
        (view / "include").mkdir(parents=True)
        for header in self.headers_without_cccl():
            (view / "include" / header.name).symlink_to(header)
        # clang includes this header of cuRAND's in every CUDA file, and needs nothing from it.
        curand = view / "include" / "curand_mtgp32_kernel.h"
        if not curand.is_symlink():
            curand.touch()
        parts = {
            "bin": self.ptxas and self.ptxas.parent,
            "nvvm": self.libdevice and self.libdevice.parent,
            "lib64": self.libraries,
        }
        for name, part in parts.items():
            if part:
                (view / name).symlink_to(part)


def _root_of(nvcc: Path) -> Path:
    root = nvcc.resolve().parent.parent
    if Toolkit(root).cicc:
        return root
    # A script that forwards to the real nvcc, which says where it is.
    here = re.search(r"^#\$ _HERE_=(.+)$", processes.run([nvcc, "--dryrun", "-ptx", "none.cu"]).output, re.MULTILINE)
    return Path(here[1]).resolve().parent if here else root
