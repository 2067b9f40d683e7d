"""The suite's own runs, through lit unless they need the command line."""

from __future__ import annotations

import json
import os
import random
import shutil
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cccl_conform.base.paths import SUITE_ROOT
from cccl_conform.model.settings import as_flags
from cccl_conform.model.targets import Target
from cccl_conform.tools.benchmark.measuring import Cost, measure_python

_LIT = "from lit.main import main; main()"
_COMMAND_LINE = "from cccl_conform.cli import main; sys.exit(main())"
_FOR_AUDITS = ("impl", "arch", "cxx", "cuda", "nvrtc", "runner", "timeout")
_CONFIGURATION = "from cccl_conform.lit_format import configure\nconfigure(config, lit_config, {root!r})\n"


@dataclass(frozen=True)
class LitRun:
    cost: Cost
    cpu_per_result: dict[str, float]  # by mode; what no batch accounts for is shared evenly
    parts: dict[str, float] = field(default_factory=dict)  # CPU seconds, by the `Part` of the profile
    instructions: int = 0  # that the emulator executed


@dataclass(frozen=True)
class Suite:
    params: Mapping[str, str]
    workers: int
    directory: Path

    def run_lit(self, paths: Sequence[Path], cache: str, root: Path = SUITE_ROOT) -> LitRun:
        """`cache` names one of the benchmark's own caches, which is empty on first use."""
        profile = self.directory / "profile"
        profile.write_text("")
        # An installed package has no lit.cfg.py, and a checkout must not be left with lit's files.
        site = self.directory / "site"
        site.mkdir(exist_ok=True)
        (site / "lit.cfg.py").write_text(_CONFIGURATION.format(root=str(root)))
        params = {**self.params, "cache": str(self.directory / cache), "profile": str(profile)}
        arguments = ["-sv", f"-j{self.workers}", *(f"-D{name}={value}" for name, value in params.items())]
        cost = measure_python(_LIT, [*arguments, *(str(site / path.relative_to(root)) for path in paths)])

        batches = [json.loads(line) for line in profile.read_text().splitlines()]
        results: Counter[str] = Counter()
        for batch in batches:
            results[batch["mode"]] += batch["results"]
        overhead = max(0.0, cost.cpu - sum(batch["cpu"] for batch in batches)) / max(1, results.total())
        own = {mode: sum(batch["cpu"] for batch in batches if batch["mode"] == mode) for mode in results}
        parts: dict[str, float] = defaultdict(float)
        for batch in batches:
            for part, seconds in batch["parts"].items():
                parts[part] += seconds
        per_result = {mode: own[mode] / results[mode] + overhead for mode in results}
        return LitRun(cost, per_result, dict(parts), sum(batch["instructions"] for batch in batches))

    def run_command(self, command: str, *arguments: str, cache: str) -> Cost:
        params = {name: value for name, value in self.params.items() if command == "run" or name in _FOR_AUDITS}
        flags = as_flags({**params, "cache": str(self.directory / cache)})
        return measure_python(_COMMAND_LINE, [command, f"-j{self.workers}", *flags, *arguments])

    def run_on_cores(self, paths: Sequence[Path], cores: int) -> Cost:
        """A cold run with that many workers, and with all that it starts kept to that many cores."""
        allowed = os.sched_getaffinity(0)
        os.sched_setaffinity(0, sorted(allowed)[:cores])
        try:
            return replace(self, workers=cores).run_lit(paths, f"cache-on-{cores}").cost
        finally:
            os.sched_setaffinity(0, allowed)

    def run_bundle(self, paths: Sequence[Path], cache: str, gpu: Target) -> Cost:
        """Only the run is measured."""
        bundle, jobs = str(self.directory / "bundle"), f"-j{self.workers}"
        params = {name: value for name, value in self.params.items() if name != "gpu"}
        flags = as_flags({**params, "cache": str(self.directory / cache)})
        measure_python(_COMMAND_LINE, ["build", jobs, f"--for={gpu}", "-o", bundle, *flags, *map(str, paths)])
        kept = as_flags({name: value for name, value in params.items() if name in ("expectations", "timeout")})
        return measure_python(_COMMAND_LINE, ["run", jobs, "--from", bundle, *kept])

    def run_copies(self, files: Sequence[Path], copies: int, seed: int) -> tuple[int, Cost]:
        """A cold run of that many copies of a seeded tenth of the files, and how many files that makes."""
        chosen = set(random.Random(seed).sample(files, max(1, len(files) // 10)))
        root = self.directory / f"copies-{copies}"

        def others(directory: str, names: list[str]) -> list[str]:
            return [name for name in names if name.endswith(".cpp") and Path(directory, name) not in chosen]

        for copy in range(copies):
            shutil.copytree(SUITE_ROOT / "test", root / "test" / str(copy), ignore=others)
        return len(chosen) * copies, self.run_lit([root / "test"], f"cache-{copies}", root).cost
