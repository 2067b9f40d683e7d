"""The parameter `profile`: what each batch cost, and on what."""

from __future__ import annotations

import contextlib
import json
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from cccl_conform.base import processes
from cccl_conform.model.kinds import Word


class Part(Word):
    PLAIN = "plain builds"
    RELEASE = "release configuration"  # C++20, NDEBUG, -rdc, the newest target and the host pass
    DEBUG = "debug configuration"  # -G and assertions
    EMULATION = "emulation"
    EMULATOR = "building the emulator"


class Profile:
    """Without a file it measures nothing."""

    def __init__(self, file: Path | None) -> None:
        self._file = file
        self._parts: dict[Part, float] = defaultdict(float)
        self._cpu = self._wall = 0.0

    def start(self) -> None:
        if self._file:
            self._parts.clear()
            self._cpu, self._wall = processes.cpu_seconds(), time.monotonic()

    @contextlib.contextmanager
    def part(self, part: Part) -> Iterator[None]:
        """The time of a part within it counts for that part alone."""
        before = self._unassigned()
        try:
            yield
        finally:
            self._parts[part] += self._unassigned() - before

    def write(self, about: Mapping[str, object]) -> None:
        if self._file:
            cpu, wall = processes.cpu_seconds() - self._cpu, time.monotonic() - self._wall
            parts = {part: round(seconds, 3) for part, seconds in self._parts.items()}
            with self._file.open("a") as file:
                print(json.dumps({"cpu": round(cpu, 3), "wall": round(wall, 3), **about, "parts": parts}), file=file)

    def _unassigned(self) -> float:
        return processes.cpu_seconds() - sum(self._parts.values()) if self._file else 0.0
