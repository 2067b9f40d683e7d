"""The compilers. A new one is a module with a subclass of `Compiler`, and its entry in COMPILERS."""

from cccl_conform.backends.compilers.clang_cuda import ClangCuda
from cccl_conform.backends.compilers.compiler import Compiler
from cccl_conform.backends.compilers.hip import Hip
from cccl_conform.backends.compilers.host_cxx import Clang, Gcc
from cccl_conform.backends.compilers.nvcc import Nvcc
from cccl_conform.backends.compilers.nvrtc import Nvrtc

# Each mode takes the first of its compilers that `find` gives.
COMPILERS: dict[str, type[Compiler]] = {each.kind: each for each in (Gcc, Clang, Hip, ClangCuda, Nvcc, Nvrtc)}
