"""The parameter `keep`: leaves a failing test's translation unit, and what the compiler made of it, to be looked at."""

from __future__ import annotations

import shlex
from pathlib import Path

from cccl_conform.backends.compilers.offline import unit_name
from cccl_conform.base.writing import write_atomically
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.variants import Variant
from cccl_conform.model.outcomes import Outcome
from cccl_conform.testfiles import units
from cccl_conform.testfiles.sources import Source


def keep(root: Path, outcome: Outcome, source: Source, variant: Variant, compilers: Compilers) -> None:
    """The test is compiled again, alone, as its batch would be of no use to a reader."""
    name = unit_name(variant.mode)
    job = compilers.recipe.job(source, variant, units.write_unit([source], variant.mode))
    compilation = compilers.run(variant.mode, job)
    command = shlex.join(compilers.plain_command(variant.mode, job, name))
    words = dict.fromkeys(str(each) for each in (variant.build, variant.target, *variant.departures) if each)
    directory = root / outcome.name.lstrip("/") / "-".join(words)
    (directory / "unit.ptx").unlink(missing_ok=True)
    files = {name: job.text, "log": compilation.log, "command": f"{command}\n"}
    if compilation.ptx:
        files["unit.ptx"] = compilation.ptx
    for file, text in files.items():
        write_atomically(directory / file, text.encode(errors="surrogateescape"))
