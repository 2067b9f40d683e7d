"""The parts of the manual that are made from the catalogue."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from cccl_conform.base.errors import ConformError
from cccl_conform.base.versions import Version
from cccl_conform.tools.catalogue.evidence import HOPPER, Evidence
from cccl_conform.tools.catalogue.forms import Family, Form
from cccl_conform.tools.catalogue.naming import grouped

_FAMILIES_HEADING = "## Families\n"

_COVERAGE = """\
# PTX coverage

`cccl-conform coverage` wrote this page from the results of these runs; do not edit it.

{runs}

A form has a kind of evidence if one of the runs gave it:

| column | meaning |
| --- | --- |
| signature | its documented call compiled, with the documented result type |
| assembled | ptxas accepted what that call compiled to |
| instruction | the PTX was the catalogue's instruction, with the right operands and effects |
| runnable | one {target} GPU can execute it |
| executed | a test that passed on the GPU holds its instruction, inlined from its own overload |
| emulated | the same for a test that held on the emulator |

The last two come from the line information in each run-time test's PTX, so raw PTX in a test counts for nothing.
They do not show that every branch of the test was taken.

{table}

{executed} of the {runnable} runnable forms were executed: {share:.1%}.

## Forms that were not executed

{reasons}
"""


def with_family_rows(page: str, families: Sequence[Family]) -> str:
    """The page of requirements, with its last section rewritten."""
    head, heading, _ = page.partition(_FAMILIES_HEADING)
    if not heading:
        raise ConformError(f"the page of PTX requirements has no heading {_FAMILIES_HEADING.strip()!r}")
    rows = [
        (f"`ptx.{f.name}`", f.summary, len(f.forms), str(min(form.availability.since for form in f.forms)))
        for f in families
    ]
    note = "Each id stands for the rules above, applied to one family. `cccl-conform generate` writes this section."
    return f"{head}{heading}\n{note}\n\n{_table(('id', 'what the instruction does', 'forms', 'from CCCL'), rows)}\n"


def coverage_page(
    families: Sequence[Family], evidence: Evidence, runs: Iterable[Sequence[str]], gpu_isa: Version
) -> str:
    """`gpu_isa` is the newest PTX ISA version of the runs on a GPU, if it is known."""
    runnable = {form for family in families for form in family.forms if not _obstacle(family, form)}
    kinds = (
        evidence.signature,
        evidence.assembled,
        evidence.instruction,
        runnable,
        evidence.executed,
        evidence.emulated,
    )
    counts = [[len(f.forms), *(len(kind.intersection(f.forms)) for kind in kinds)] for f in families]
    rows = [(f"`{family.name}`", *row) for family, row in zip(families, counts, strict=True)]
    rows.append(("all", *map(sum, zip(*counts, strict=True))))
    reasons = []
    for family in families:
        rest = [form for form in family.forms if form not in evidence.executed]
        for reason, forms in grouped(rest, lambda f: _obstacle(family, f) or _gap(f, evidence, gpu_isa)).items():  # noqa: B023
            wrappers = dict.fromkeys(f"`{form.signature.wrapper}`" for form in forms if form in runnable)
            reasons.append((f"`{family.name}`", len(forms), reason + f": {', '.join(wrappers)}" * bool(wrappers)))
    executed = len(evidence.executed & runnable)
    return _COVERAGE.format(
        runs=_table(("implementation", "compilers", "GPU"), runs),
        target=HOPPER,
        table=_table(
            ("family", "forms", "signature", "assembled", "instruction", "runnable", "executed", "emulated"), rows
        ),
        executed=executed,
        runnable=len(runnable),
        share=executed / max(len(runnable), 1),
        reasons=_table(("family", "forms", "reason"), reasons),
    )


def _obstacle(family: Family, form: Form) -> str:
    return family.cannot_execute or f"{HOPPER} lacks the instruction" * (HOPPER not in form.availability.targets)


def _gap(form: Form, evidence: Evidence, gpu_isa: Version) -> str:
    if gpu_isa and form.availability.isa > gpu_isa:
        return f"it needs PTX ISA {form.availability.isa}, and the GPU runs had {gpu_isa}"
    if form in evidence.only_built:
        return "its run-time test did not run on a GPU, or failed"
    return "no run-time test in these runs calls it"


def _table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(
        "| " + " | ".join(" ".join(str(cell).split()).replace("|", r"\|") for cell in line) + " |" for line in lines
    )
