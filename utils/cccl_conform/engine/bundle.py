"""Carries a built suite from a machine with compilers to one with a GPU. See docs/guide/gpu.md."""

from __future__ import annotations

import contextlib
import functools
import io
import json
import zipfile
import zlib
from collections.abc import Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cccl_conform.backends.devices import sharing
from cccl_conform.backends.devices.cpu import Cpu
from cccl_conform.backends.devices.device import Runnable
from cccl_conform.backends.devices.gpu import Gpu, GpuDevice, find_gpu, gpu_line
from cccl_conform.base import digests, pool
from cccl_conform.base.documents import Table
from cccl_conform.base.errors import ConformError
from cccl_conform.base.ownership import temporary_directory
from cccl_conform.base.versions import Version
from cccl_conform.base.writing import write_atomically
from cccl_conform.engine.finishing import Finisher, GpuRun, Prepared
from cccl_conform.engine.session import Session, load_expectations
from cccl_conform.implementations.expectations import Expectations
from cccl_conform.model import format1
from cccl_conform.model.kinds import Build, Departure, Tree
from cccl_conform.model.outcomes import Outcome
from cccl_conform.model.parameters import Trait
from cccl_conform.model.settings import GpuPolicy, Settings, with_trait
from cccl_conform.model.setups import Setup
from cccl_conform.model.targets import Target
from cccl_conform.testfiles.revision import suite_revision

FORMAT = 2

_SIZE_LIMIT = 2 << 30
_MANIFEST = "manifest.json"
_RUNNER = "runner"
_RESULTS_PER_TURN = 24  # each turn makes a new context
_INHERITED = ("std", "seed")


def write_bundle(path: Path, session: Session, results: Iterable[Prepared]) -> None:
    assert session.gpu and session.toolchain.runner
    files = {_RUNNER: session.toolchain.runner.read_bytes()}

    def store(run: GpuRun) -> dict[str, Any]:
        name = digests.of_bytes(run.runnable.binary)
        files[name] = run.runnable.binary
        return {**vars(run), "target": str(run.target), "runnable": {**vars(run.runnable), "binary": name}}

    manifest = {
        "format": FORMAT,
        "built_for": str(session.gpu.target),
        "cuda": list(session.toolchain.cuda),
        "banner": session.build_banner(),
        "description": {**session.setup.to_json(), "suite": suite_revision()},
        "results": [
            {"outcome": each.outcome.to_json(), "xfail": each.xfail, "runs": list(map(store, each.runs))}
            for each in sorted(results, key=lambda each: each.outcome.name)
        ],
    }
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in {_MANIFEST: json.dumps(manifest).encode(), **files}.items():
            archive.writestr(name, data)
    write_atomically(path, content.getvalue())


@dataclass
class _Contents:
    built_for: Target
    cuda: Version
    banner: list[str]
    setup: Setup
    suite: str
    results: list[Prepared]
    runner: bytes


@dataclass
class Bundle:
    contents: _Contents
    settings: Settings
    expectations: Expectations
    gpu: Gpu
    runner: Path
    directory: Path

    @staticmethod
    @contextlib.contextmanager
    def open(path: Path, params: Mapping[str, str]) -> Iterator[Bundle]:
        if fixed := [name for name in params if name not in with_trait(Trait.AFTER_BUILD, params)]:
            raise ConformError(f"{fixed[0]} was settled when the bundle was built; give it to `build`")
        if params.get("gpu") == GpuPolicy.OFF:
            raise ConformError("gpu=off, but a bundle is run on a GPU")
        contents = _read(path)
        built = contents.setup
        settings = Settings.from_params({name: built.settings[name] for name in _INHERITED} | dict(params))
        version, tree = Version.parse(built.version), built.tree or Tree.RELEASE
        expectations = load_expectations(settings).select(built.name, version, settings.std, built.compilers, tree)
        with temporary_directory() as directory:
            own_runner = directory / _RUNNER
            own_runner.write_bytes(contents.runner)
            own_runner.chmod(0o755)
            runner = settings.runner or own_runner
            gpu, _ = find_gpu(runner, GpuPolicy.REQUIRED, contents.cuda)
            assert gpu
            if gpu.target != contents.built_for:
                raise ConformError(f"{path} was built for {contents.built_for}, but the GPU is {gpu}")
            yield Bundle(contents, settings, expectations, gpu, runner, directory)

    @property
    def names(self) -> list[str]:
        return [prepared.outcome.name for prepared in self.contents.results]

    def banner(self) -> list[str]:
        return [*self.contents.banner, gpu_line(self.gpu, "")]

    @property
    def setup(self) -> Setup:
        built = self.contents.setup
        return replace(built, gpu=str(self.gpu), settings={**built.settings, **self.settings.params})

    def judge(self, workers: int) -> Generator[Outcome, None, None]:
        with contextlib.closing(self._finisher()) as finisher:
            yield from (finisher.finish(prepared) for prepared in self.contents.results if not prepared.runs)
        running = [prepared for prepared in self.contents.results if prepared.runs]
        turns = [running[start : start + _RESULTS_PER_TURN] for start in range(0, len(running), _RESULTS_PER_TURN)]
        yield from pool.spread(self._finisher, Finisher.finish_all, turns, min(workers, sharing.MOST_CONTEXTS))

    def _finisher(self) -> Finisher:
        cpu = Cpu(self.directory, self.settings.seed, self.settings.run_timeout)
        version = Version.parse(self.contents.setup.version)
        return Finisher(GpuDevice(self.gpu, self.runner, cpu), self.expectations, cpu.timeout, version)


def _read(path: Path) -> _Contents:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _SIZE_LIMIT:
                raise ConformError(f"{path} holds more than the limit of {_SIZE_LIMIT >> 30} GiB")
            return _unpack(path, archive)
    except OSError as error:
        raise ConformError(f"cannot read {path}: {error.strerror}") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, LookupError, ValueError, TypeError, AttributeError) as error:
        raise ConformError(f"{path} is damaged, or was not made by `cccl-conform build`: {error}") from None


def _unpack(path: Path, archive: zipfile.ZipFile) -> _Contents:
    manifest = json.loads(archive.read(_MANIFEST))
    document = Table(manifest, path, lambda _: 1)
    description = document.table("description")
    if document.require_format(FORMAT) == 1:
        format1.upgrade_setup(description)
        for entry in document.tables("results"):
            format1.upgrade_outcome(entry.table("outcome"))
    setup = Setup.from_table(description)
    if missing := [name for name in _INHERITED if name not in setup.settings]:
        raise LookupError(missing[0])
    binary = functools.cache(archive.read)

    def load(run: dict[str, Any]) -> GpuRun:
        stored = Runnable(**run["runnable"])
        runnable = replace(stored, binary=binary(run["runnable"]["binary"]), launch=tuple(stored.launch))
        departures = tuple(map(Departure, run.get("departures", ())))
        return GpuRun(runnable, Build(run["build"]), Target.parse(run["target"]), departures)

    return _Contents(
        built_for=Target.parse(manifest["built_for"]),
        cuda=Version(manifest.get("cuda", ())),
        banner=manifest["banner"],
        setup=setup,
        suite=description.get("suite", str, ""),
        results=[
            Prepared(Outcome.from_json(each["outcome"]), list(map(load, each["runs"])), each["xfail"])
            for each in manifest["results"]
        ],
        runner=archive.read(_RUNNER),
    )
