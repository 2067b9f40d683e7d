"""Builds the C++ runner and talks to it."""

from __future__ import annotations

import contextlib
import shlex
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from cccl_conform.base import digests, processes
from cccl_conform.base.cache import Cache
from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import RUNNER_SOURCES, SUPPORT


class RunnerError(ConformError):
    """The runner could not do what it was asked, or died."""


class RunnerTimeout(RunnerError):
    pass


@dataclass(frozen=True)
class NvrtcOutput:
    status: int
    log: str
    ptx: str
    cubin: bytes


def build_runner(cxx: Sequence[str], compiler_identity: str, cache: Cache, directory: Path) -> Path:
    sources = [*sorted(filter(Path.is_file, RUNNER_SOURCES.iterdir())), SUPPORT / "harness" / "protocol.h"]
    key = digests.of_values("runner", compiler_identity, [digests.of_file(source) for source in sources])
    program = directory / "runner"
    binary = cache.read(key)
    if binary is None:
        command = [*cxx, "-std=c++17", f"-I{SUPPORT}", RUNNER_SOURCES / "main.cpp", "-o", program, "-ldl"]
        built = processes.run([str(word) for word in command], timeout=300)
        if built.status != 0:
            cause = next((line for line in built.output.splitlines() if "error" in line), built.output.strip())
            raise ConformError(f"{shlex.join(cxx)} cannot build the runner: {cause}")
        cache.write(key, program.read_bytes())
    else:
        program.write_bytes(binary)
        program.chmod(0o755)
    return program


class Runner:
    """One runner process, started on first use and again after it has been closed."""

    def __init__(self, program: Path, *, huge_pages: bool = False) -> None:
        self._program = program
        self._huge_pages = huge_pages
        self._process: tuple[subprocess.Popen[bytes], IO[bytes]] | None = None
        self.requests = 0  # that the present process has had
        self.output = ""  # what it printed during the last request

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def close(self) -> None:
        if self._process:
            child, log = self._process
            self._process, self.requests = None, 0
            processes.stop(child)
            for stream in (child.stdin, child.stdout, log):
                with contextlib.suppress(OSError):
                    if stream:
                        stream.close()

    def ask(self, *fields: object, timeout: float = 120) -> list[bytes]:
        child, log = self._process = self._process or self._start()
        self.requests += 1
        try:
            with processes.time_limit(child, timeout) as expired:
                reply = _exchange(child, [f if isinstance(f, bytes) else _encode(f) for f in fields])
            self.output = processes.read_log(log)
            log.seek(0)
            log.truncate()
            if expired.is_set():
                raise RunnerTimeout(f"no answer within {timeout:g} s")
            if not reply:
                processes.stop(child)
                raise RunnerError(f"the runner ended with {processes.describe_status(child.returncode)}")
            if reply[0] != b"ok":
                raise RunnerError(reply[-1].decode(errors="replace"))
        except BaseException:
            self.close()
            raise
        return reply[1:]

    def _start(self) -> tuple[subprocess.Popen[bytes], IO[bytes]]:
        log = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 - lives as long as the process
        pipe, environment = subprocess.PIPE, processes.environment()
        if self._huge_pages:
            # NVRTC chases pointers all over a large heap. An older glibc, or another libc, ignores this.
            environment.setdefault("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1")
        return processes.start([self._program], stdin=pipe, stdout=pipe, stderr=log, env=environment), log

    def compile(self, library: str, name: str, source: str, options: list[str], timeout: float = 300) -> NvrtcOutput:
        status, log, ptx, cubin = self.ask("compile", library, name, source, *options, timeout=timeout)
        return NvrtcOutput(int(status), _decode(log), _decode(ptx), cubin)


def _encode(field: object) -> bytes:
    return str(field).encode(errors="surrogateescape")


def _decode(text: bytes) -> str:
    return text.rstrip(b"\0").decode(errors="replace")


def _exchange(child: subprocess.Popen[bytes], fields: list[bytes]) -> list[bytes]:
    """The reply, or nothing if the runner went away."""
    assert child.stdin and child.stdout
    try:
        child.stdin.write(b"%d\n" % len(fields) + b"".join(b"%d\n%s" % (len(field), field) for field in fields))
        child.stdin.flush()
        reply = []
        for _ in range(int(child.stdout.readline())):
            size = int(child.stdout.readline())
            reply.append(child.stdout.read(size))
            if len(reply[-1]) != size:
                return []
    except (OSError, ValueError):
        return []
    return reply
