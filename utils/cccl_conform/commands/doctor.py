"""`cccl-conform doctor`."""

from __future__ import annotations

import argparse
import platform
import sys
import textwrap
from dataclasses import replace
from pathlib import Path

import lit

from cccl_conform.backends.toolkit import Toolkit
from cccl_conform.base.errors import ConformError
from cccl_conform.base.ownership import temporary_directory
from cccl_conform.base.paths import SUITE_ROOT
from cccl_conform.commands import options
from cccl_conform.engine.discovery import discover
from cccl_conform.engine.judging import judge_all
from cccl_conform.engine.planning import plan
from cccl_conform.engine.session import Session
from cccl_conform.model.kinds import Code, Mode
from cccl_conform.model.settings import Settings
from cccl_conform.testfiles.revision import suite_revision

HELP = "say what was found, which modes can run, and how to get the rest"

_REMEDIES = {
    Mode.HOST: "install g++ or clang++, or name one with --cxx; name an implementation with --impl DIR or --impl 3.5",
    Mode.DEVICE: "name a toolkit with --cuda DIR and a host compiler that it supports with --cxx, "
    "or get NVIDIA's wheels: pip install 'cccl-conform[cuda]'",
    Mode.NVRTC: "name a toolkit with --cuda DIR or the library with --nvrtc FILE, or get NVIDIA's wheels: "
    "pip install 'cccl-conform[nvrtc]'",
}
_REMEDY_FOR_HIP = "install clang and HIP's headers, such as Debian's clang-22 and libamdhip64-dev"
_TRIAL = """\
#include "test_macros.h"

int main(int, char**)
{
  CHECK_EQ(test::opaque(1), 1);
  return 0;
}
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_parameters(parser, without=("expectations", "isolate", "keep", "seed"))


def main(args: argparse.Namespace) -> int:
    """0 if the modes that were named can run or, with none named, if any can."""
    settings = Settings.from_params({**options.params(args), "expectations": "none"})
    _say("python", f"{platform.python_version()} ({sys.executable}), lit {lit.__version__}")
    _say("suite", f"{suite_revision()} ({SUITE_ROOT})")
    _say("cache", str(settings.cache or "none"))
    _say("toolkit", _describe_toolkit(settings))
    facts: dict[str, str] = {}
    working = [mode for mode in settings.modes or Mode if _try_mode(settings.having(modes=mode), facts)]
    for topic, fact in sorted(facts.items(), reverse=True):
        _say(topic, fact)
    print(f"modes that can run: {', '.join(working) or 'none'}")
    return 0 if working and len(working) >= len(settings.modes) else 2


def _say(topic: str, text: str) -> None:
    print(f"{topic:<16}{textwrap.indent(text, ' ' * 16).lstrip()}", flush=True)


def _describe_toolkit(settings: Settings) -> str:
    try:
        toolkit = Toolkit.find(settings.cuda)
    except ConformError as error:
        return str(error)
    return str(toolkit.root) if toolkit else "none in --cuda, CUDA_HOME, PATH or this Python's packages"


def _try_mode(settings: Settings, facts: dict[str, str]) -> bool:
    """A compiler that exists may still not work, so a small test goes all the way through."""
    [mode] = settings.modes
    try:
        with Session.open(settings) as session, temporary_directory() as directory:
            _note_facts(session, facts)
            found = _describe_compiler(session, mode)
            if not_offered := _nothing_to_judge(session):
                _say(mode, f"cannot run: {not_offered}")
                return False
            trouble = _run_trial(session, directory / "trial.pass.cpp")
    except ConformError as error:
        found, trouble = "", str(error).removeprefix(f"{mode} mode cannot run: ")
    if trouble:
        remedy = _REMEDY_FOR_HIP if mode is Mode.DEVICE and settings.hip_cxx else _REMEDIES[mode]
        _say(mode, "\n".join(filter(None, [f"cannot run: {trouble}", found, f"to get it: {remedy}"])))
    else:
        _say(mode, found)
    return not trouble


def _note_facts(session: Session, facts: dict[str, str]) -> None:
    implementation = session.implementation
    facts["implementation"] = f"{implementation.name} {implementation.version} ({implementation.root})"
    if implementation.disagreement:
        facts["parts"] = f"{implementation.disagreement}; each is held to its own"
    if session.modes != (Mode.HOST,) and not implementation.is_port:
        facts["GPU"] = str(session.gpu or f"none ({session.no_gpu_reason})")
        code = Code.EMULATED if session.settings.emulates else Code.COMPILED
        facts["GPU"] += "" if session.gpu else f"\nrun-time checks of device code will be reported as {code}"


def _describe_compiler(session: Session, mode: Mode) -> str:
    compiler = session.toolchain.compilers[mode]
    if mode is Mode.HOST:
        return str(compiler)
    isa, targets = compiler.ptx_isa, compiler.targets
    about_ptx = f"PTX ISA {isa}, " if compiler.emits_ptx else ""
    return f"{compiler}\n{about_ptx}{len(targets)} targets from {targets[0]} to {targets[-1]}"


def _nothing_to_judge(session: Session) -> str:
    """Why `run` would build no test of a port in the session's mode. Empty if it would build one."""
    if not session.implementation.is_port:
        return ""
    batches = plan(session, discover(session, [SUITE_ROOT / "test"]))
    if any(batch.variants for batch in batches):
        return ""
    if session.toolchain.compilers[session.modes[0]].emits_ptx:
        remedy = "; name a clang++ with --hip-cxx" if session.implementation.is_for_amd else ""
        lack = f"{session.implementation.name} has no code for NVIDIA GPUs"
        return lack + (remedy if session.modes == (Mode.DEVICE,) else "")
    return f"no test applies to {session.implementation.name} {session.implementation.version}"


def _run_trial(session: Session, file: Path) -> str:
    file.write_text(_TRIAL)
    # Building the emulator would take far longer than all the rest.
    session = replace(session, settings=Settings.from_params({**session.settings.params, "emulate": "off"}))
    # The trial uses no library, so even a port is to be offered it.
    session = replace(session, implementation=replace(session.implementation, name="cccl"))
    [outcome] = judge_all(session, plan(session, discover(session, [file])), 1)
    if outcome.code in (Code.PASS, Code.COMPILED):
        return ""
    causes = [f"a trivial test fails: {failure.seen or failure.summary}" for failure in outcome.failures]
    return causes[0] if causes else outcome.reason
