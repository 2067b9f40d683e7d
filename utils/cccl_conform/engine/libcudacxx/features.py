"""Whether one of libcu++'s tests applies, by the features that its own harness would define. Any other is false."""

from __future__ import annotations

import copy
import functools
import os
import runpy
from dataclasses import dataclass, replace
from types import SimpleNamespace

from lit.BooleanExpression import BooleanExpression

from cccl_conform.backends.compilers.compiler import Compiler
from cccl_conform.base.errors import MalformedTest
from cccl_conform.engine.features import Exclusion
from cccl_conform.engine.session import Session
from cccl_conform.model.kinds import Mode, NotRun
from cccl_conform.model.settings import Arch
from cccl_conform.model.targets import Target
from cccl_conform.testfiles.libcudacxx.conventions import SUFFIXES
from cccl_conform.testfiles.sources import Source

_ALWAYS = ("libc++", "libcpp-no-rtti")
_EXCEPT_UNDER_NVRTC = ("linux", "long_tests", "c++filesystem-disabled", "dylib-has-no-filesystem")
_OF_CLANG = ("verify-support", "diagnose-if-support", "thread-safety")
_THRESHOLDS = (Target(60), Target(70), Target(80), Target(90), Target(90, "a"))


@dataclass(frozen=True)
class Ruling:
    source: Source  # as it is built in this mode
    targets: tuple[Target | None, ...] = ()
    exclusion: Exclusion | None = None
    xfail: str = ""


class Rules:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._config = functools.cache(self._local_config)

    def apply(self, source: Source, mode: Mode) -> Ruling:
        assert source.conventions
        compiler = self._session.toolchain.compilers[mode]
        if mode is not Mode.HOST and not compiler.emits_ptx:
            return Ruling(source, exclusion=Exclusion(NotRun.TOOLCHAIN, "it needs a CUDA compiler"))
        if source.conventions.refusal:
            return Ruling(source, exclusion=Exclusion(NotRun.TOOLCHAIN, source.conventions.refusal))
        reasons = {target: self._reason_against(source, mode, target) for target in self._candidates(mode)}
        targets = tuple(target for target, reason in reasons.items() if not reason)
        if not targets:
            return Ruling(source, exclusion=Exclusion(NotRun.TOOLCHAIN, next(iter(reasons.values()))))
        if self._session.settings.arch is Arch.AUTO:
            targets = targets[:1]
        features = self._config_of(source, mode, targets[0]).available_features
        xfail = ", ".join(each for each in source.directives.xfail if each == "*" or _holds(each, features))
        is_program = mode is Mode.DEVICE and source.runs and source.conventions.needs_driver
        directives = replace(source.directives, whole_program=is_program, xfail=(xfail,) if xfail else ())
        return Ruling(replace(source, directives=directives), targets, xfail=xfail)

    def _candidates(self, mode: Mode) -> list[Target | None]:
        """The preferred first: the GPU's own, and then the lowest."""
        if mode is Mode.HOST:
            return [None]
        settings, gpu = self._session.settings, self._session.gpu
        allowed = settings.targets_among(self._session.toolchain.compilers[mode].targets)
        return [*sorted(allowed, key=lambda target: not (gpu and target == gpu.target))]

    def _reason_against(self, source: Source, mode: Mode, target: Target | None) -> str:
        config = self._config_of(source, mode, target)
        name, features = os.path.basename(source.path), config.available_features
        if config.refusal:
            return str(config.refusal)
        if config.unsupported or name in config.excludes or not name.endswith(tuple(config.suffixes)):
            return "a lit.local.cfg rules it out"
        if unmet := [each for each in source.directives.requires if not _holds(each, features)]:
            return f"requires {', '.join(unmet)}"
        met = [each for each in source.directives.unsupported if _holds(each, features)]
        return f"unsupported with {', '.join(met)}" if met else ""

    def _config_of(self, source: Source, mode: Mode, target: Target | None) -> SimpleNamespace:
        assert source.conventions
        directory, root = os.path.dirname(source.path), source.conventions.tree.root
        return self._config(directory, root if source.path.startswith(f"{root}/") and root else directory, mode, target)

    def _local_config(self, directory: str, root: str, mode: Mode, target: Target | None) -> SimpleNamespace:
        """What lit would have as `config` there. A lit.local.cfg is Python, so it is run."""
        if directory == root:
            features = self._features(mode, target)
            config = SimpleNamespace(available_features=features, suffixes=list(SUFFIXES), excludes=set())
            vars(config).update(unsupported=False, refusal="", substitutions=[], environment={})
        else:
            config = self._config(os.path.dirname(directory), root, mode, target)
            if os.path.basename(directory) in config.excludes:
                return SimpleNamespace(**{**vars(config), "unsupported": True})
        file = os.path.join(directory, "lit.local.cfg")
        if config.unsupported or not os.path.isfile(file):
            return config
        config = copy.deepcopy(config)
        config.root = config
        lit_config = SimpleNamespace(params={}, note=str, warning=str)
        try:
            runpy.run_path(file, {"config": config, "lit_config": lit_config})
        except (Exception, SystemExit) as error:
            config.refusal = f"{file} needs libcu++'s own harness: {type(error).__name__}: {error}"
        return config

    def _features(self, mode: Mode, target: Target | None) -> set[str]:
        toolchain = self._session.toolchain
        compiler = toolchain.compilers[mode]
        features = {*_ALWAYS, f"c++{self._session.settings.std}"}
        features |= {f"pre-{each}".replace("_", "-") for each in _THRESHOLDS if target and target < each}
        if mode is Mode.NVRTC:
            return {*features, "nvrtc", "nvrtcc", "libcpp-no-exceptions"}
        features.update(_EXCEPT_UNDER_NVRTC)
        if compiler.kind == "clang":
            features.update(_OF_CLANG)
        return {*features, *_names_of(compiler), *(_names_of(toolchain.cxx) if compiler.kind == "nvcc" else ())}


def _names_of(compiler: Compiler) -> list[str]:
    name, parts = compiler.kind.removesuffix("-cuda"), compiler.version.split(".")
    return [name, *(f"{name}-{'.'.join(parts[:length])}" for length in range(1, len(parts) + 1))]


def _holds(expression: str, features: set[str]) -> bool:
    try:
        return bool(BooleanExpression.evaluate(expression, features))
    except ValueError as error:
        raise MalformedTest(" ".join(str(error).split())) from None
