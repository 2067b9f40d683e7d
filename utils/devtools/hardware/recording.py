"""Asks a GPU for its answer to every form."""

from __future__ import annotations

import contextlib
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cccl_conform.backends.devices.gpu import find_gpu
from cccl_conform.backends.runner import Runner, RunnerError, RunnerTimeout, build_runner
from cccl_conform.backends.toolkit import Toolkit
from cccl_conform.base import processes
from cccl_conform.base.cache import Cache
from cccl_conform.base.errors import ConformError
from cccl_conform.model.settings import GpuPolicy
from cccl_conform.model.targets import Target
from devtools.hardware.kernels import KERNEL, SEED, TARGET, Form
from devtools.hardware.record import Answer, Record

_SECONDS_PER_KERNEL = 20


def record(forms: Sequence[Form], directory: Path) -> Record:
    """A form that fails is reported and left out. After one that hangs, or an interrupt, so are all the rest."""
    toolkit = Toolkit.find(None)
    if toolkit is None or toolkit.ptxas is None:
        raise ConformError("there is no CUDA toolkit with ptxas here")
    ptxas = toolkit.ptxas
    program = build_runner(["c++"], "", Cache(directory / "cache"), directory)
    gpu, _ = find_gpu(program, GpuPolicy.REQUIRED, toolkit.headers_version)
    if gpu is None or gpu.target != Target(90):
        raise ConformError(f"the kernels are for {TARGET}, which {gpu} cannot run")
    release = next(line for line in processes.run([ptxas, "--version"]).output.splitlines() if "release" in line)

    answers: dict[str, Answer] = {}
    pool = ThreadPoolExecutor(len(os.sched_getaffinity(0)))
    cubins = [pool.submit(_assemble, ptxas, form, directory / str(index)) for index, form in enumerate(forms)]
    with _cancelling(pool), contextlib.closing(Runner(program)) as runner, contextlib.suppress(KeyboardInterrupt):
        for form, cubin in zip(forms, cubins, strict=True):
            try:
                answers[form.name] = _ask(runner, form, cubin.result())
            except ConformError as error:
                print(f"{form.name}: {error}", file=sys.stderr)
                if isinstance(error, RunnerTimeout):
                    break
    return Record(str(gpu), f"ptxas {release.split()[-1]}", answers)


@contextlib.contextmanager
def _cancelling(pool: ThreadPoolExecutor) -> Iterator[None]:
    try:
        yield
    finally:
        pool.shutdown(cancel_futures=True)


def _assemble(ptxas: Path, form: Form, stem: Path) -> bytes:
    source, cubin = stem.with_suffix(".ptx"), stem.with_suffix(".cubin")
    source.write_text(form.ptx())
    done = subprocess.run([ptxas, f"-arch={TARGET}", source, "-o", cubin], capture_output=True, text=True)
    if done.returncode != 0:
        raise ConformError(done.stderr.partition("\n")[0] or "ptxas failed")
    return cubin.read_bytes()


def _ask(runner: Runner, form: Form, cubin: bytes) -> Answer:
    error, memory = runner.ask("run-reading", cubin, KERNEL, SEED, *form.launch, timeout=_SECONDS_PER_KERNEL)
    if error:
        runner.close()  # its context is spoilt
        raise RunnerError(error.decode())
    return Answer(form.question, memory, runner.output)
