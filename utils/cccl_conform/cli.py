"""The command line: finds the command, and turns whatever stops it into one line and an exit status."""

from __future__ import annotations

import argparse
import contextlib
import importlib
import io
import os
import signal
import sys
import textwrap
import traceback
from collections.abc import Iterator, Sequence
from types import ModuleType

from cccl_conform.base.errors import ConformError
from cccl_conform.implementations import facilities

# Modules of cccl_conform.commands, under the headings and in the order of --help.
_SECTIONS = {
    "commands": ["audit", "run", "compare", "report", "defects", "nvrtc", "matrix", "merge", "doctor", "build"],
    "commands for the suite's maintainers": ["generate", "assemble", "completeness", "coverage", "benchmark", "mutate"],
}
COMMANDS = [name for names in _SECTIONS.values() for name in names]

_PURPOSE = (
    "A conformance suite for NVIDIA's CUDA C++ Core Libraries (CCCL), which needs no GPU. It has tests of {}. "
    "It also runs libcu++'s own tests, and says which known defects your code reaches."
)

COULD_NOT_JUDGE = 2
INTERRUPTED = 128 + signal.SIGINT


def main(arguments: Sequence[str] | None = None) -> int:
    if sys.stderr is None:  # closed, and `print` would fall back on standard output
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115 - lives as long as the process
    try:
        with _ending_signals_interrupt():
            return _run(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        _say("interrupted")
        return INTERRUPTED
    except BrokenPipeError:
        _say("error: the output was closed before all of it was written")
    except MemoryError:
        _say("error: out of memory; raise the limit (ulimit -v), or try fewer workers")
    except (ConformError, OSError) as error:
        _say(f"error: {error}")
    except ImportError as error:  # a missing package, or no memory to map a library into
        _say(f"error: Python cannot load what it needs: {error}")
    except Exception:
        # Python's own status would be 1, which blames the implementation.
        traceback.print_exc()
        _say("error: this is a bug in cccl-conform; nothing was judged")
    finally:
        _drop_unwritable_output()
    return COULD_NOT_JUDGE


def _run(arguments: Sequence[str]) -> int:
    if sys.stdout is None:
        raise ConformError("standard output is closed; redirect it to /dev/null instead")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # compilers and paths need not be UTF-8
    command, args = parse(arguments)
    status = int(command.main(args))
    sys.stdout.flush()
    return status


def parse(arguments: Sequence[str]) -> tuple[ModuleType, argparse.Namespace]:
    """Only the command that was named is imported."""
    name = arguments[0] if arguments and arguments[0] in COMMANDS else _overview().parse_args(arguments[:1]).command
    command = _module(name)
    parser = argparse.ArgumentParser(prog=f"cccl-conform {name}", description=command.HELP, allow_abbrev=False)
    command.add_arguments(parser)
    # The plain way leaves over paths that follow a flag, and the intermixed way forgets a `--` in older Pythons.
    args, left_over = parser.parse_known_args(arguments[1:])
    return command, parser.parse_intermixed_args(arguments[1:]) if left_over else args


def _module(name: str) -> ModuleType:
    return importlib.import_module(f"cccl_conform.commands.{name}")


def _overview() -> argparse.ArgumentParser:
    paragraphs = [textwrap.fill(_PURPOSE.format(facilities.titles()), 79)]
    for heading, names in _SECTIONS.items():
        rows = [textwrap.fill(f"  {name:<14}{_module(name).HELP}", 79, subsequent_indent=" " * 16) for name in names]
        paragraphs.append("\n".join([f"{heading}:", *rows]))
    parser = argparse.ArgumentParser(
        prog="cccl-conform",
        usage="%(prog)s [-h] COMMAND ...",
        description="\n\n".join(paragraphs),
        epilog="exit status: 0 conforms, 1 does not conform, 2 could not judge",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help="one of the above; each has a --help")
    return parser


@contextlib.contextmanager
def _ending_signals_interrupt() -> Iterator[None]:
    """A cancelled CI job or a closed terminal should tidy up as Ctrl-C does. Under nohup, SIGHUP stays ignored."""
    numbers = [signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    previous = {number: signal.signal(number, signal.default_int_handler) for number in numbers}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


def _say(message: str) -> None:
    with contextlib.suppress(OSError):  # the terminal may be gone
        print(f"cccl-conform: {message}", file=sys.stderr)


def _drop_unwritable_output() -> None:
    """Python would try again as it exits, complain, and change the status to 120."""
    for stream in filter(None, [sys.stdout, sys.stderr]):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
