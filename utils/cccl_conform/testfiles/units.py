"""Writes the translation unit for one test, or for several that each get a namespace."""

from __future__ import annotations

import re
from collections.abc import Sequence

from cccl_conform.base.paths import SUPPORT
from cccl_conform.model.kinds import Mode
from cccl_conform.testfiles.includes import is_header_include, line_directive, relocate
from cccl_conform.testfiles.libcudacxx import units as libcudacxx
from cccl_conform.testfiles.sources import Source

NAMESPACE = re.compile(r"cccl_conform_(\d{4})")
_ASSERT = f'#include "{SUPPORT}/harness/assert.h"'
_ENTRY = f'#include "{SUPPORT}/harness/entry.h"'


def kernel_name(index: int) -> str:
    return f"cccl_conform_{index:04}_kernel"


def owner_of(symbol: str) -> int | None:
    """The index of the test in whose namespace a mangled name lies."""
    match = NAMESPACE.search(symbol)
    return int(match[1]) if match else None


def write_unit(sources: Sequence[Source], mode: Mode, *, without_marked_lines: bool = False) -> str:
    first = sources[0]
    if first.conventions:
        return libcudacxx.write_unit(first, mode)
    on_host = mode is Mode.HOST or first.directives.whole_program
    main, after_includes = _main(first, on_host), _after_includes(first)
    if len(sources) == 1:
        lines, scopes = _alone(first, after_includes, main), [""]
    else:
        lines = [*first.prologue, *after_includes, f"#define main {main}"]
        scopes = [f"cccl_conform_{index:04}" for index in range(len(sources))]
        for scope, source in zip(scopes, sources, strict=True):
            lines += [f"namespace {scope} {{", *_body(source, without_marked_lines), "", "}"]
    lines += ["", "#undef main", line_directive(1, "entry")]
    if first.runs:
        lines += [_ENTRY, *(_program(first, scopes) if on_host else map(_kernel, range(len(scopes)), scopes, sources))]
    elif first.directives.whole_program:
        lines.append("int main() {}")
    return "\n".join(lines) + "\n"


def write_rearranged(source: Source, on_host: bool, head: Sequence[str], scope: str = "") -> str:
    """A test that does not run, with `head` in place of its leading includes, and in a namespace if one is named."""
    body = [f"namespace {scope} {{", *_body(source), "}"] if scope else _body(source)
    lines = [*head, *_after_includes(source), f"#define main {_main(source, on_host)}", *body]
    return "\n".join([*lines, "#undef main", line_directive(1, "entry"), ""])


def write_prologue(source: Source) -> str:
    return "\n".join(source.prologue) + "\n"


def _main(source: Source, on_host: bool) -> str:
    # Nothing calls the main of a test that does not run, but it is still to be compiled.
    return "test_main" if on_host else f"__device__ {'' if source.runs else '__attribute__((used)) '}test_main"


def _after_includes(source: Source) -> list[str]:
    return [_ASSERT] if source.runs or source.uses_assert else []


def _body(source: Source, without_marked_lines: bool = False) -> list[str]:
    text = source.text.split("\n")
    for marked in source.directives.marked_lines if without_marked_lines else ():
        text[marked - 1] = ""
    lines = [relocate(line, source.resolved) if "#" in line else line for line in text[source.body_line :]]
    return [line_directive(source.body_line + 1, source.path), *lines]


def _alone(source: Source, after_includes: list[str], main: str) -> list[str]:
    """The file as it is, but for `assert`, which is ours again after each run of includes."""
    text = source.text.split("\n")
    includes = [index for index, line in enumerate(text) if "#" in line and is_header_include(line)]
    lines = [] if includes else list(after_includes)
    for index, line in enumerate(text):
        if index == source.body_line:
            lines.append(f"#define main {main}")
        if index in (0, source.body_line):
            lines.append(line_directive(index + 1, source.path))
        lines.append(relocate(line, source.resolved))
        if index in includes and index + 1 >= source.body_line and after_includes:
            lines += [*after_includes, line_directive(index + 2, source.path)]
    return lines


def _program(source: Source, scopes: list[str]) -> list[str]:
    """Takes the test's index and the seed as arguments."""
    run = "run_with_kernels" if source.directives.whole_program else "run_on_host"
    return [
        f"static int (*const cccl_conform_mains[])(int, char**) = {{{', '.join(f'{s}::test_main' for s in scopes)}}};",
        "int main(int, char** arguments) {",
        f"  return test::detail::{run}(cccl_conform_mains[atoi(arguments[1])], arguments[0], arguments[2]);",
        "}",
    ]


def _kernel(index: int, scope: str, source: Source) -> str:
    launch = source.directives.launch
    limit = f"__maxnreg__({launch.registers})" if launch.registers else f"__launch_bounds__({launch.block_threads})"
    call = f"test::detail::finish_thread({scope}::test_main(0, nullptr))"
    return f'extern "C" __global__ void {limit} {kernel_name(index)}() {{ {call}; }}'
