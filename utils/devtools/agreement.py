"""Compares the results of a run on a GPU with those of a run on the emulator, one by one."""

from __future__ import annotations

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.base.errors import ConformError
from cccl_conform.model.kinds import Code, Executor
from cccl_conform.model.outcomes import Outcome
from cccl_conform.model.results import Results


@dataclass(frozen=True)
class Agreement:
    executed: int  # results that the GPU executed
    not_emulated: list[str]
    differing: list[str]

    @staticmethod
    def of(on_gpu: Results, on_emulator: Results) -> Agreement:
        executed = [outcome for outcome in on_gpu.outcomes if outcome.executor is Executor.GPU]
        if not executed:
            raise ConformError("the first run executed nothing on a GPU")
        if on_gpu.setup.label != on_emulator.setup.label:
            raise ConformError(f"the runs are of {on_gpu.setup.label} and of {on_emulator.setup.label}")
        others = {outcome.name: outcome for outcome in on_emulator.outcomes}
        not_emulated, differing = [], []
        for outcome in sorted(executed, key=lambda each: each.name):
            other = others.get(outcome.name)
            if not other or not other.emulated:
                not_emulated.append(f"{outcome.name}: {f'{other.code} {other.reason}' if other else 'it is missing'}")
            elif _verdict(outcome) != _verdict(other):
                differing.append(f"{outcome.name}: {_describe(outcome)} on the GPU, {_describe(other)} on the emulator")
        return Agreement(len(executed), not_emulated, differing)

    def lines(self) -> list[str]:
        emulated = self.executed - len(self.not_emulated)
        return [
            *(f"not emulated: {line}" for line in self.not_emulated),
            *(f"differs: {line}" for line in self.differing),
            f"{emulated} of the {self.executed} results that the GPU executed were emulated "
            f"({emulated / self.executed:.1%}), {len(self.differing)} with another verdict",
        ]


def _verdict(outcome: Outcome) -> Code:
    return Code.PASS if outcome.code is Code.EMULATED else outcome.code


def _describe(outcome: Outcome) -> str:
    return f"{outcome.code} for {', '.join(outcome.targets)}"


def main(words: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m devtools.agreement", description=__doc__)
    parser.add_argument("gpu", type=Path, help="from `run --gpu required --json`")
    parser.add_argument("emulator", type=Path, help="from `run --gpu off --json`")
    args = parser.parse_args(words)
    try:
        agreement = Agreement.of(Results.read(args.gpu), Results.read(args.emulator))
    except ConformError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    print(*agreement.lines(), sep="\n")
    return int(bool(agreement.differing))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
