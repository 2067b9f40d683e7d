"""The parameters of a run. Each is stated once here; its flag, its help and its place in a matrix file follow."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

from cccl_conform.base.documents import suggest
from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import user_cache
from cccl_conform.model.kinds import Dialect, Mode, Word
from cccl_conform.model.parameters import Parameter, Trait, number, one_of, path, size, switch, words
from cccl_conform.model.targets import Target

STANDARDS = (17, 20)


class Arch(Word):
    AUTO = "auto"
    ALL = "all"


class GpuPolicy(Word):
    AUTO = "auto"
    REQUIRED = "required"
    OFF = "off"


class Emulation(Word):
    AUTO = "auto"
    OFF = "off"


def _modes(text: str) -> tuple[Mode, ...]:
    named = set(map(one_of(*Mode), words(text)))
    return tuple(mode for mode in Mode if mode in named)


def _standard(text: str) -> int:
    return one_of(*STANDARDS)(text.removeprefix("c++"))


def _arch(text: str) -> Arch | tuple[Target, ...]:
    if text.strip() in tuple(Arch):
        return Arch(text.strip())
    try:
        return tuple(sorted(set(map(Target.parse, words(text)))))
    except ConformError as error:
        raise ConformError(f"{error}; auto and all also work") from None


def _cache(text: str) -> Path | None:
    return None if text == "none" else path(text) or user_cache()


def _seconds(text: str) -> int | None:
    return number(1, 10**6)(text) if text else None


class Settings:
    impl = Parameter(
        path,
        "",
        "a CCCL checkout, install prefix or include directory (default: the toolkit's own copy)",
        Trait.AFFECTS_RESULT,
    )
    modes = Parameter(
        _modes, "", "any of host,device,nvrtc (default: all that the toolchain allows)", Trait.LIST | Trait.SELECTS
    )
    std = Parameter(
        _standard,
        "17",
        "the one C++ standard to use, 17 or 20 (default: 17, and 20 in further configurations)",
        Trait.AFFECTS_RESULT | Trait.SELECTS,
    )
    arch = Parameter(
        _arch,
        "auto",
        "auto, all, or targets such as sm_90a,sm_100f (default: auto)",
        Trait.LIST | Trait.AFFECTS_RESULT | Trait.SELECTS,
    )
    gpu = Parameter(one_of(*GpuPolicy), "auto", "auto, required or off (default: auto)", Trait.AFTER_BUILD)
    emulate = Parameter(
        one_of(*Emulation),
        "auto",
        "auto, which executes on the emulator what no GPU here can run, or off (default: auto)",
        Trait.AFFECTS_RESULT | Trait.SELECTS,
    )
    dialect = Parameter(
        one_of(*Dialect),
        "auto",
        "whose conventions the tests follow: native, libcu++, or auto, which goes by their tree (default: auto)",
        Trait.AFFECTS_RESULT | Trait.SELECTS,
    )
    expectations = Parameter(
        str, "", "a file of known defects, or none (default: the shipped list)", Trait.PATH | Trait.AFTER_BUILD
    )
    cache = Parameter(_cache, "", "a directory, or none (default: the user's cache directory)", Trait.PATH)
    cache_limit = Parameter(size, "2G", "the size that the cache is trimmed to, such as 500M or 2G (default: 2G)")
    isolate = Parameter(switch, "0", "build every test in a compiler invocation of its own", Trait.SWITCH)
    keep = Parameter(path, "", "a directory that gets the translation unit of each failing test", Trait.PATH)
    cxx = Parameter(
        str,
        "",
        "the host compiler, with any arguments (default: CXX, then g++ or clang++ on PATH)",
        Trait.COMMAND | Trait.AFFECTS_RESULT,
    )
    cuda = Parameter(
        path, "", "the CUDA toolkit's root (default: CUDA_HOME, then nvcc on PATH)", Trait.PATH | Trait.AFFECTS_RESULT
    )
    cuda_cxx = Parameter(
        str, "", "a clang++ to use in place of nvcc in device mode", Trait.COMMAND | Trait.AFFECTS_RESULT
    )
    hip_cxx = Parameter(
        str,
        "",
        "a clang++, with any arguments, that compiles an AMD port as HIP in device mode",
        Trait.COMMAND | Trait.AFFECTS_RESULT,
    )
    nvrtc = Parameter(path, "", "the NVRTC library (default: the toolkit's)", Trait.PATH | Trait.AFFECTS_RESULT)
    runner = Parameter(path, "", "a prebuilt runner (default: built on first use)", Trait.PATH | Trait.AFTER_BUILD)
    emulator = Parameter(path, "", "a prebuilt emulator (default: built on first use)", Trait.PATH)
    seed = Parameter(
        number(0, 2**64 - 1),
        "1",
        "the seed of sampled inputs (default: 1)",
        Trait.AFFECTS_RESULT | Trait.SELECTS | Trait.AFTER_BUILD,
    )
    timeout = Parameter(
        _seconds,
        "",
        "seconds that one compilation or one run may take (default: 300 and 60)",
        Trait.AFFECTS_RESULT | Trait.AFTER_BUILD,
    )
    profile = Parameter(path, "", "a file to which the cost of each batch is appended, as a line of JSON")

    params: Mapping[str, str]  # as given

    @staticmethod
    def from_params(params: Mapping[str, str]) -> Settings:
        for name in params:
            if name not in PARAMETERS:
                raise ConformError(f"unknown parameter {name!r}; {suggest(name, PARAMETERS)}")
        settings = Settings()
        settings.params = dict(params)
        vars(settings).update({name: each.value_of(params.get(name)) for name, each in PARAMETERS.items()})
        return settings

    def having(self, **params: object) -> Settings:
        return Settings.from_params({**self.params, **{name: str(value) for name, value in params.items()}})

    @property
    def standards(self) -> tuple[int, ...]:
        """Those in which a test may be built."""
        return (self.std,) if "std" in self.params else STANDARDS

    @property
    def emulates(self) -> bool:
        return self.emulate is Emulation.AUTO

    @property
    def compile_timeout(self) -> int:
        return self.timeout or 300

    @property
    def run_timeout(self) -> int:
        return self.timeout or 60

    def targets_among(self, known: Sequence[Target]) -> Sequence[Target]:
        """Those that `arch` allows."""
        return known if isinstance(self.arch, Arch) else self.arch


PARAMETERS: dict[str, Parameter[object]] = {
    name: each for name, each in vars(Settings).items() if isinstance(each, Parameter)
}


def with_trait(trait: Trait, params: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in params.items() if name in PARAMETERS and trait in PARAMETERS[name].traits}


def as_flags(params: Mapping[str, str]) -> list[str]:
    """The same parameters for the command line."""
    switches = with_trait(Trait.SWITCH, params)
    flags = [f"{PARAMETERS[name].flag}={value}" for name, value in params.items() if name not in switches]
    return flags + [PARAMETERS[name].flag for name, value in switches.items() if switch(value)]
