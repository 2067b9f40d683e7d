"""Turns a failing test into one file that needs nothing but a compiler and the implementation."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from cccl_conform.backends.compilers import COMPILERS
from cccl_conform.backends.compilers.jobs import Goal, Job
from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import SUITE_ROOT, SUPPORT
from cccl_conform.base.wording import one_line
from cccl_conform.engine.compiling import Recipe, goal_that_shows
from cccl_conform.engine.variants import Variant
from cccl_conform.implementations.layouts import Implementation
from cccl_conform.model.kinds import Departure, Dialect, Mode
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.model.settings import Settings
from cccl_conform.model.setups import Setup
from cccl_conform.model.targets import Target
from cccl_conform.reports.single_call import SingleCall
from cccl_conform.testfiles.includes import INCLUDE
from cccl_conform.testfiles.libcudacxx import trees
from cccl_conform.testfiles.sources import Source, SourceReader

# A test that takes no more than these from test_macros.h gets them in place of the whole harness.
_SMALL_MACROS = {
    "TEST_PROBE": "#define TEST_PROBE __device__ __noinline__ __attribute__((used))",
    "TEST_DEVICE": "#define TEST_DEVICE __device__",
    "ASSERT_SAME_TYPE": "#include <type_traits>\n"
    "#define ASSERT_SAME_TYPE(...) static_assert(std::is_same_v<__VA_ARGS__>)",
}
_HARNESS_NAME = re.compile(r"\b(?:(?:TEST|ASSERT|EXPECT)_\w+|CHECK\w*|test(?=::)|assert(?=\()|main(?=\())")

_HOST_MAIN = """\
int main(int, char** arguments)
{{
  test::detail::{run}({body}, arguments[0], "{seed}");
  return a_check_failed{or_stopped};
}}"""
# Stands in for the engine, which otherwise decodes the values that support/harness/message.h writes.
_SHOW_FAILURE = r"""#include <stdio.h>

static bool a_check_failed;

static void show_failure(const char* text)
{
  const char* labels[] = {":", "\n  check:    ", "\n  expected: ", "\n  seen:     ", "\n  "};
  for (int field = 0; *text != 0; ++text)
  {
    if (*text == '\t' && field != 5)
      printf("%s", labels[field++]);
    else if (*text != '\1')
      putchar(*text);
    else
    {
      const char kind = *++text;
      unsigned long long bits = 0;
      int size = 0;
      for (++text; *text != '\2'; text += 2, ++size)
        bits |= size < 8 ? (16ULL * (text[0] - 'a') + (text[1] - 'a')) << 8 * size : 0;
      printf("%s", size > 8 ? "(low 64 bits) " : "");
      printf(kind == 's' ? "%lld" : kind == 'u' ? "%llu" : "0x%llx", bits);
    }
  }
  puts("");
  a_check_failed = true;
}
"""
_LAUNCH = """\
__global__ void {attributes} kernel()
{{
  if (test_main(0, nullptr) != 0)
    printf("main did not return 0\\n");
}}

int launch(int, char**)
{{
  using test::detail::State;
  void* scratch = nullptr;
  cudaMalloc(&scratch, {scratch});
  cudaMemset(scratch, 0, {scratch});
  cudaMemcpyToSymbol(cccl_conform_state, &scratch, sizeof scratch, offsetof(State, scratch));
  cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, {shared});
  for (unsigned index = 0; index != {launches}; ++index)
  {{
    cudaMemcpyToSymbol(cccl_conform_state, &index, sizeof index, offsetof(State, launch));
    kernel<<<dim3{grid}, dim3{block}, {shared}>>>();
  }}
  return cudaGetLastError();
}}
"""


@dataclass(frozen=True)
class Reproducer:
    file_name: str
    command: str
    text: str


def make(outcome: Outcome, failure: Failure, setup: Setup) -> Reproducer:
    """Raises ConformError, with the reason, where there can be none."""
    if outcome.path.startswith(trees.PREFIX) or setup.settings.get("dialect") == Dialect.LIBCUDACXX:
        raise ConformError("the test needs libcu++'s support headers; --keep leaves its unit and its command")
    if not os.path.isfile(SUITE_ROOT / outcome.path):
        raise ConformError("the test is not in this copy of the suite")
    source = SourceReader().read(SUITE_ROOT / outcome.path)
    on_host = outcome.mode is Mode.HOST
    runs = source.runs and not failure.kind.stops_the_build
    compiler = setup.compilers.get(outcome.mode)
    if not compiler or compiler.kind not in COMPILERS:
        raise ConformError(f"the results name no compiler of {outcome.mode} mode that this release knows")
    file_name = "reproducer.cpp" if on_host else "reproducer.cu"
    is_for_amd = bool(failure.target) and Target.parse(failure.target).is_amd
    if (call := SingleCall.of(failure, source)) and call.header and not is_for_amd:
        return _of_one_call(call, failure, setup, outcome.mode, file_name)
    job = _job(source, failure, setup, outcome, runs)
    command = shlex.join(COMPILERS[compiler.kind].plain_command(job, file_name)) + (" && ./a.out" if runs else "")
    facts = {
        "": outcome.claim,
        "implementation: ": setup.label,
        "found with: ": f"{compiler}, {failure.ran_on or setup.gpu}" if runs and not on_host else str(compiler),
        "failure: ": failure.summary,
        "expected: ": failure.expected,
        "seen: ": failure.seen,
        "$ ": command,
    }
    # A backslash at the end would carry the comment over to the next line.
    header = ["// " + label + one_line(value, 2000).rstrip("\\ ") for label, value in facts.items() if value]
    body = list(_body(source, on_host, runs, setup.settings.get("seed", "1")))
    if runs:
        body = [_SHOW_FAILURE, *(part.replace('tell("failure", ', "show_failure(") for part in body)]
    return Reproducer(file_name, command, re.sub(r"\n{3,}", "\n\n", "\n".join([*header, "", *body])).strip() + "\n")


def _of_one_call(call: SingleCall, failure: Failure, setup: Setup, mode: Mode, file_name: str) -> Reproducer:
    variant, compiler = Variant.of(failure, mode), setup.compilers[mode]
    std = 20 if Departure.CXX20 in variant.departures else _std(setup)
    flags = ("-DNDEBUG",) if Departure.NDEBUG in variant.departures else ()
    job = Job("", Goal.PROGRAM, std, variant.target, variant.build, _include_dirs(setup), flags)
    command = shlex.join(COMPILERS[compiler.kind].plain_command(job, file_name)) + " && ./a.out"
    lines = [
        f"{setup.label}, {compiler.kind} {compiler.version}: expected {call.expected}, seen {failure.seen}",
        f"$ {command}",
    ]
    comments = ["// " + one_line(line, 2000).rstrip("\\ ") for line in lines]
    return Reproducer(file_name, command, "\n".join([*comments, call.program(mode is Mode.HOST), ""]))


def _std(setup: Setup) -> int:
    return Settings.from_params({"std": setup.settings.get("std", "17")}).std


def _body(source: Source, on_host: bool, runs: bool, seed: str) -> Iterator[str]:
    code = re.sub(r"\A(?:\s*//.*\n)+", "", source.text)
    used = set(_HARNESS_NAME.findall(re.sub("//.*", "", code)))
    local = {quoted for _, quoted in INCLUDE.findall(code) if quoted}
    if not on_host and used <= _SMALL_MACROS.keys() and local == {"test_macros.h"}:
        macros = "\n".join(["#include <stdint.h>", *(_SMALL_MACROS[name] for name in sorted(used))])
        yield INCLUDE.sub(lambda match: macros if match[2] else match[0], code)
        return
    own_program = on_host or source.directives.whole_program
    pasted: set[str] = set()
    main = "test_main(" if own_program else "__device__ __attribute__((used)) test_main("
    if runs and not on_host:
        yield "#define TEST_WHOLE_PROGRAM 1"
    yield re.sub(r"(?<=\bint )main\(", main, _paste(code, os.path.dirname(source.path), source, pasted))
    if runs:
        yield _paste('#include "harness/entry.h"', str(SUPPORT), source, pasted)
        if not own_program:
            yield _launcher(source)
        run, body = "run_on_host" if on_host else "run_with_kernels", "test_main" if own_program else "launch"
        or_stopped = "" if on_host else " || cudaDeviceSynchronize() != cudaSuccess"
        yield _HOST_MAIN.format(run=run, body=body, or_stopped=or_stopped, seed=seed if seed.isdecimal() else "1")


def _paste(text: str, directory: str, source: Source, pasted: set[str]) -> str:
    """With the suite's own headers in place of their #include lines."""
    ours = {name for name, _ in source.headers}

    def replace(match: re.Match[str]) -> str:
        places = (os.path.normpath(os.path.join(place, match[2] or "")) for place in (directory, SUPPORT))
        path = next((place for place in places if match[2] and os.path.isfile(place)), None)
        path = path or next((name for name in ours if name.endswith(f"/reference/{match[1] or match[2]}")), None)
        if not path:
            return match[0]
        if path in pasted:
            return ""
        content = Path(path).read_text(encoding="utf-8-sig", errors="replace")
        if re.search(r"^#\s*(?:ifndef \w+\n#\s*define|pragma once)", content, re.MULTILINE):
            pasted.add(path)
        return _paste(content, os.path.dirname(path), source, pasted)

    return INCLUDE.sub(replace, text)


def _launcher(source: Source) -> str:
    if source.directives.emulator_only:
        raise ConformError("the test could harm a real GPU, so only the suite's emulator may run it")
    launch = source.directives.launch
    scratch, launches, *sizes, shared, aliased = launch.request[:13]
    if aliased or len(launch.request) > 13:
        raise ConformError("the test needs a tensor map or aliased memory, which only the suite's runner sets up")
    grid, block, cluster = (tuple(sizes[start : start + 3]) for start in (0, 3, 6))
    limit = f"__maxnreg__({launch.registers})" if launch.registers else f"__launch_bounds__({launch.block_threads})"
    attributes = f"__cluster_dims__{cluster} {limit}" if any(cluster) else limit
    return _LAUNCH.format(
        attributes=attributes, scratch=scratch, launches=launches, grid=grid, block=block, shared=shared
    )


def _job(source: Source, failure: Failure, setup: Setup, outcome: Outcome, runs: bool) -> Job:
    recipe = Recipe(_std(setup), _include_dirs(setup), has_own_offset_iterator=not outcome.reference)
    job = recipe.job(source, Variant.of(failure, outcome.mode))
    return replace(job, goal=Goal.PROGRAM if runs else goal_that_shows(failure, source), line_info=False)


def _include_dirs(setup: Setup) -> tuple[Path, ...]:
    try:
        return Implementation.open(Path(setup.root)).include_dirs
    except ConformError:  # the results come from another machine
        return (Path(setup.root),)
