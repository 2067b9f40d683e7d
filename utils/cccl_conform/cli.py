"""The command line: finds the command, and turns whatever stops it into one line and an exit status."""

from __future__ import annotations

import argparse
import importlib
import io
import os
import signal
import sys
import traceback
from collections.abc import Sequence

from cccl_conform.base.errors import ConformError

# Modules of cccl_conform.commands, in the order of --help.
COMMANDS = [
    "run",
    "compare",
    "report",
    "defects",
    "nvrtc",
    "matrix",
    "merge",
    "doctor",
    "build",
    "generate",
    "assemble",
    "completeness",
    "coverage",
    "benchmark",
    "mutate",
]

COULD_NOT_JUDGE = 2
INTERRUPTED = 128 + signal.SIGINT


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # compilers and paths need not be UTF-8
    # A cancelled CI job should tidy up as Ctrl-C does.
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        args = _parser(arguments).parse_args(arguments)
        status = int(args.main(args))
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        print("cccl-conform: interrupted", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (ConformError, OSError) as error:
        print(f"cccl-conform: error: {error}", file=sys.stderr)
    except Exception:
        # Python's own status would be 1, which blames the implementation.
        traceback.print_exc()
        print("cccl-conform: error: this is a bug in cccl-conform; nothing was judged", file=sys.stderr)
    finally:
        signal.signal(signal.SIGTERM, previous)
    return COULD_NOT_JUDGE


def _parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cccl-conform",
        description="Judges an implementation of cuda::ceil_div, offset_iterator and the cuda::ptx wrappers.",
        epilog="exit status: 0 conforms, 1 does not conform, 2 could not judge",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    # Only the command that was named is imported.
    for name in [name for name in COMMANDS if name in arguments[:1]] or COMMANDS:
        module = importlib.import_module(f"cccl_conform.commands.{name.replace('-', '_')}")
        command = commands.add_parser(name, help=module.HELP, description=module.HELP, allow_abbrev=False)
        module.add_arguments(command)
        command.set_defaults(main=module.main)
    return parser
