"""These tests run the emulator under the address and undefined-behaviour sanitizers."""

import contextlib
import fcntl
import subprocess

import pytest

from cccl_conform.backends.runner import Runner
from cccl_conform.base import digests
from cccl_conform.base.paths import RUNNER_SOURCES, SUPPORT

FLAGS = ["-std=c++17", "-Og", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"]


@pytest.fixture(scope="session")
def sanitized(build_cache):
    sources = digests.files_under([RUNNER_SOURCES, SUPPORT / "harness"])
    program = build_cache / f"sanitized-{digests.of_values(FLAGS, list(map(digests.of_file, sources)))}"
    build_cache.mkdir(parents=True, exist_ok=True)
    with open(build_cache / "sanitized.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not program.exists():
            units = (RUNNER_SOURCES / "emulator").glob("*.cpp")
            subprocess.run(["g++", *FLAGS, f"-I{SUPPORT}", f"-I{RUNNER_SOURCES}", *units, "-o", program], check=True)
    return program


@pytest.fixture(scope="module")
def emulator(sanitized):
    with contextlib.closing(Runner(sanitized)) as runner:
        yield runner
