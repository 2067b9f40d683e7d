"""Compiles the C++ models of instructions for the host, so that Python can call them."""

import ctypes
import os
import subprocess

from driving import ROOT


def load_model(directory, prelude, exports):
    """`exports` maps names to expressions in the 64-bit numbers a, b, c and d. Returns call(name, *numbers)."""
    parameters = ", ".join(f"uint64_t {name}" for name in "abcd")
    lines = [f'extern "C" uint64_t model_{name}({parameters}) {{ return {call}; }}' for name, call in exports.items()]
    path = directory / "models.so"
    command = [os.environ.get("CXX", "g++"), "-std=c++17", "-shared", "-fPIC", f"-I{ROOT / 'support'}", "-xc++", "-"]
    subprocess.run([*command, "-o", path], input="\n".join([prelude, *lines]), text=True, check=True)
    library = ctypes.CDLL(str(path))

    def call(name, *operands):
        function = getattr(library, f"model_{name}")
        function.restype = ctypes.c_uint64
        return function(*map(ctypes.c_uint64, [*operands, 0, 0, 0][:4]))

    return call
