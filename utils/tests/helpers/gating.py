"""Made-up results, tiny implementations and a command line, for the tests of the gate."""

import contextlib
import io
import os
import shutil
import sys
from dataclasses import dataclass

from cccl_conform import cli
from cccl_conform.model.kinds import Build, Code, FailureKind, Mode, Symptom
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.model.results import Results
from cccl_conform.model.setups import CompilerName, Setup
from driving import ROOT, write_files

STORED = ROOT / "utils/tests/stored"
COMMAND = [sys.executable, "-m", "cccl_conform"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT / "utils")}

RIGHT = "a / b + (a % b != 0)"
ROUNDS_DOWN = "a / b"
ALWAYS_ADDS = "a / b + 1"


def outcome(name, code, *failures, mode="device", **fields):
    """`name` is such as bfind/u32."""
    path = name if name.endswith(".cpp") else f"{name}.compile.pass.cpp"
    fields = {"claim": f"[ptx.{name.split('/')[0]}] A claim.", "targets": ["sm_90"], **fields}
    return Outcome(f"test/ptx/{path}", Mode(mode), Code(code), failures=list(failures), **fields)


def wrong_instruction(expected, seen="", **fields):
    symptom = Symptom.OTHER_INSTRUCTION if seen else Symptom.MISSING_INSTRUCTION
    fields = {"build": Build.OPTIMISED, "symptom": symptom, "gist": str(symptom), **fields}
    seen = f"{seen} result, a;" if seen else "nothing;"
    return Failure(FailureKind.INSTRUCTION, f"probe: {symptom}", f"{expected} result, a;", seen, **fields)


def compile_error(message, **fields):
    """A phrase in brackets may end the message, as the engine puts it there."""
    gist = message.rpartition(" [")[2].removesuffix("]") if message.endswith("]") else ""
    symptom = next((each for each in Symptom if (gist or message).startswith(each)), None)
    fields = {"build": Build.OPTIMISED, "symptom": symptom, "gist": gist, **fields}
    return Failure(FailureKind.COMPILE, "it does not compile", seen=message, **fields)


def wrong_value(expected="1", seen="0", **fields):
    return Failure(
        FailureKind.VALUE, "CHECK_EQ(f(a), b) failed: a = 2", expected, seen, **{"build": Build.OPTIMISED, **fields}
    )


def results(*outcomes, version="3.0.1", also_owed=()):
    setup = Setup("cccl", version, "/opt/cccl", {Mode.DEVICE: CompilerName("nvcc", "13.0")}, settings={"std": "17"})
    return Results(setup, sorted({*(each.name for each in outcomes), *also_owed}), list(outcomes), "0123456789ab")


def tiny_cccl(root, body=RIGHT, version=3000001):
    """Enough of an include directory for TINY_TESTS, which it lets compile in a blink."""
    return write_files(
        root,
        {
            "cuda/std/__cccl/version.h": f"#define CCCL_VERSION {version}\n",
            "cuda/cmath": f"namespace cuda {{ inline int ceil_div(int a, int b) {{ return {body}; }} }}\n",
        },
    )


def _check(call, expected):
    return f"""
        // [ceil_div.value] {call} is {expected}.
        #include <cuda/cmath>
        #include "test_macros.h"
        int main(int, char**)
        {{
          CHECK_EQ(cuda::{call}, {expected});
          return 0;
        }}
    """


TINY_TESTS = {
    "remainder.pass.cpp": _check("ceil_div(7, 2)", 4),
    "small.pass.cpp": _check("ceil_div(1, 5)", 1),
    "exact.pass.cpp": _check("ceil_div(6, 2)", 3),
}


@dataclass(frozen=True)
class Said:
    status: int
    out: str
    err: str


def command_line(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = cli.main(list(map(str, arguments)))
    assert "Traceback" not in err.getvalue(), err.getvalue()
    return Said(int(status), out.getvalue(), err.getvalue())


def path_without_cuda():
    directories = os.environ["PATH"].split(os.pathsep)
    return os.pathsep.join(directory for directory in directories if not shutil.which("nvcc", path=directory))
