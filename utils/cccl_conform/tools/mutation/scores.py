"""What a campaign found, as text and as JSON."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from cccl_conform.tools.mutation.campaign import FATES, KILLED, KILLED_ON_GPU, SURVIVED, Result
from cccl_conform.tools.mutation.mutant import Mutant
from cccl_conform.tools.mutation.selection import EVERY_TARGET

FORMAT = 1


def describe(mutant: Mutant) -> str:
    return f"{mutant.id}  {mutant.change}"


def summary(results: Sequence[Result]) -> list[str]:
    lines = [f"SURVIVED {describe(each.mutant)} ({each.evidence})" for each in results if each.fate == SURVIVED]
    lines += _table("kind", results, lambda mutant: mutant.kind)
    lines += _table("facility", results, lambda mutant: mutant.facility.name)
    counts = Counter(result.fate for result in results)
    counted = counts[KILLED] + counts[KILLED_ON_GPU] + counts[SURVIVED]
    if not counted:
        return [*lines, "", "no mutant counts: each is equivalent, invalid or in a known defect"]
    # Rounded down, so that a score never looks better than it is.
    score = f"{counts[KILLED]} of {counted} mutants that count ({1000 * counts[KILLED] // counted / 10}%)"
    wide = sum(result.fate == KILLED and result.stage == EVERY_TARGET for result in results)
    return [*lines, "", f"{score} died without a GPU" + (f", {wide} of them only with arch=all" if wide else "")]


def _table(title: str, results: Sequence[Result], key: Callable[[Mutant], str]) -> list[str]:
    rows: dict[str, Counter[str]] = defaultdict(Counter)
    for result in results:
        rows[key(result.mutant)][result.fate] += 1
    cells = [f"{name:<17}" + "".join(f"{rows[name][f]:>{len(f) + 2}}" for f in FATES) for name in sorted(rows)]
    return ["", f"{title:<17}  {'  '.join(FATES)}", *cells]


def to_json(setup: dict[str, Any], results: Sequence[Result]) -> dict[str, Any]:
    def entry(result: Result) -> dict[str, str]:
        about = {name: getattr(result.mutant, name) for name in ("id", "facility", "family", "kind", "change")}
        about["facility"] = result.mutant.facility.name
        return about | {name: getattr(result, name) for name in ("fate", "stage", "test", "evidence")}

    return {"format": FORMAT, **setup, "mutants": [entry(result) for result in results]}
