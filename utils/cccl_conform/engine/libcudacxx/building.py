"""Builds libcu++'s tests one by one, and reads each compilation by their rules."""

from __future__ import annotations

import functools
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from cccl_conform.backends.compilers.jobs import Compilation, Goal, Job, Precompiled
from cccl_conform.base.ownership import temporary_directory
from cccl_conform.engine import blame
from cccl_conform.engine.building import Builder, Built
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.libcudacxx import prefixes
from cccl_conform.engine.libcudacxx.flags import checks_marks
from cccl_conform.engine.session import Session
from cccl_conform.engine.variants import Variant
from cccl_conform.model.kinds import FailureKind, Mode, Weakness
from cccl_conform.model.outcomes import Failure
from cccl_conform.testfiles.directives import Kind
from cccl_conform.testfiles.libcudacxx import units
from cccl_conform.testfiles.sources import Source

_NEEDS_CUDA = "it needs a CUDA compiler"
_THIRD_PARTY = ("dlpack/",)  # their build fetches these
_TOOLKIT_HEADER = re.compile(
    r"(?:cuda|cooperative_groups|vector_|driver_|nvfunctional)[\w.]*$|cooperative_groups/|crt/"
)
_OF_CUDA = re.compile(
    r"\b(?:__(?:global|shared|constant|managed|noinline|forceinline|launch_bounds|grid_constant|cluster_dims)__"
    r"|(?:thread|block)Idx|(?:block|grid)Dim|warpSize|dim3|CUDA_CALL|CU[a-z]+[A-Z]\w*|cu(?:da)?[A-Z]\w+"
    r"|__(?:sync|threadfence|nv_|half|is[A-Z]|cvta|trap|activemask)\w*|(?:u?(?:char|short|int|long|longlong)|float|double)[1-4])\b"
    r"|redefinition of 'void\* operator new"  # their support header for it expects no <new>
)
_sizes_in = functools.cache(prefixes.HeaderSizes)


def build(session: Session, compilers: Compilers, variant: Variant, sources: Sequence[Source]) -> dict[str, Built]:
    """By path. The sources have the same tree and flags."""
    builder = _Builder(session, compilers, variant)
    job = compilers.recipe.job(sources[0], variant)
    chosen: list[prefixes.Prefix] = [()] * len(sources)
    # An error of a precompiled header's own would let a .fail.cpp pass.
    if session.toolchain.compilers[variant.mode].precompiles and sources[0].runs and len(sources) > 1:
        chosen = prefixes.choose([each.prologue for each in sources], _sizes_in(job.include_dirs).of)
    groups: dict[prefixes.Prefix, list[Source]] = defaultdict(list)
    for source, prefix in zip(sources, chosen, strict=True):
        groups[prefix].append(source)
    results: dict[str, Built] = {}
    for prefix, group in groups.items():
        assert group[0].conventions
        head = replace(job, text=units.write_head(group[0].conventions.tree, variant.mode, prefix))
        with temporary_directory(session.directory) as directory:
            precompiled = compilers.precompile(variant.mode, head, directory) if prefix else None
            results |= {source.path: builder.build(source, precompiled) for source in group}
    return results


class _Builder:
    def __init__(self, session: Session, compilers: Compilers, variant: Variant) -> None:
        self._session = session
        self._compilers = compilers
        self._variant = variant
        self._mode = variant.mode
        self._compiler = session.toolchain.compilers[variant.mode]

    def build(self, source: Source, precompiled: Precompiled | None) -> Built:
        job = self._compilers.recipe.job(source, self._variant, units.write_unit(source, self._mode))
        if source.kind is Kind.FAIL:
            return self._reject(source, job)
        compilation = self._compilers.run(self._mode, replace(job, precompiled=precompiled))
        if precompiled and not compilation.ok and not compilation.timed_out:
            compilation = self._compilers.run(self._mode, job)
        if (
            compilation.ok
            and job.goal is not Goal.PROGRAM
            and (source.directives.xfail or self._session.settings.isolate)
        ):
            compilation = self._with_host_half(job, compilation)
        if not compilation.ok and (lack := self._lack(source, compilation)):
            return Built(unsupported=lack)
        return Builder(self._session, self._compilers, self._variant).judge_alone(source, compilation)

    def _with_host_half(self, job: Job, device_half: Compilation) -> Compilation:
        """It costs twice as much as the device's half, and so is built only where it may hold the expected error."""
        if self._mode is not Mode.DEVICE:
            return device_half
        whole = self._compilers.run(self._mode, replace(job, goal=Goal.OBJECT, draft=False, quick_assembly=False))
        read = whole.read and device_half.read and sorted({*whole.read, *device_half.read})
        return replace(device_half if whole.ok else whole, read=read)

    def _reject(self, source: Source, job: Job) -> Built:
        assert source.conventions
        is_verified = checks_marks(source, self._compiler.kind)
        compilation = self._compilers.run(self._mode, job)
        if compilation.ok and not is_verified:
            compilation = self._with_host_half(job, compilation)
        if doubt := self._doubt(compilation):
            return Built(unresolved=doubt, out_of_time=compilation.timed_out)
        if not compilation.ok and (lack := self._lack(source, compilation)):
            return Built(unsupported=lack)
        errors = self._compiler.errors(compilation.log)
        built = Built(read=None if any(each.missing_header for each in errors) else compilation.read)
        if is_verified and not compilation.ok:
            seen, detail = compilation.log.strip().partition("\n")[0], compilation.log[-2000:]
            built.failures = [Failure(FailureKind.DIAGNOSTIC, "it is not rejected as marked", seen=seen, detail=detail)]
        elif not compilation.ok:
            built.weakness = Weakness.ANY_ERROR
        elif self._mode is Mode.HOST and source.conventions.tells_sides_apart and not is_verified:
            built.unsupported = "its error may be in device code, which host mode does not build"
        elif not is_verified:
            built.failures = [Failure(FailureKind.ACCEPTED, "it compiles, and must not", seen="no error")]
        return built

    def _doubt(self, compilation: Compilation) -> str:
        """Why its failure is not an error in the code."""
        if compilation.timed_out:
            return f"the compiler was killed after {self._session.settings.compile_timeout} s; try a larger --timeout"
        if compilation.died:
            return f"the compiler died: {compilation.died}"
        if compilation.ok:
            return ""
        if trouble := blame.machine_trouble(compilation.log, self._session.directory):
            return f"the machine failed: {trouble}"
        if self._compiler.errors(compilation.log) or compilation.ptx or "error: '" in compilation.log:
            return ""
        return f"the compiler failed with no error in the code: {' '.join(compilation.log.split())[:200]}"

    def _lack(self, source: Source, compilation: Compilation) -> str:
        """What this mode cannot give the test, if that is why it does not build."""
        errors = self._compiler.errors(compilation.log)
        missing = next((each.missing_header for each in errors if each.missing_header), "")
        if missing.startswith(_THIRD_PARTY):
            return f"it needs <{missing}>, which is not a part of CCCL"
        if self._mode is not Mode.HOST:
            return ""
        assert source.conventions
        if source.conventions.is_for_devices:
            return _NEEDS_CUDA
        own = (source.path, *dict(source.headers))
        # In the library's own code, such a name is a bug: its headers must compile as C++.
        said = [each.message for each in errors if each.locations[0][0] in own]
        said += re.findall(r"undefined (?:reference to|symbol:) .*", compilation.log)
        return _NEEDS_CUDA if _TOOLKIT_HEADER.match(missing) or any(map(_OF_CUDA.search, said)) else ""
