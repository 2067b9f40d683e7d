"""Runs a few lines of PTX on the emulator."""

import struct
from dataclasses import dataclass

from cccl_conform.testfiles.launches import Launch

MODULE = """\
.version 8.7
.target sm_90a
.address_size 64
.file 1 "kernel.cu"
.visible .global .align 8 .b8 cccl_conform_state[80];
.shared .align 16 .b8 cells[64];
.shared .align 8 .b64 barrier;
{declarations}
.visible .entry kernel()
{{
.reg .b32 %r<8>, %thread;
.reg .b64 %rd<8>, %out;
.reg .pred %p<4>;
.loc 1 10 1
ld.global.u64 %out, [cccl_conform_state+8];
cvta.to.global.u64 %out, %out;
mov.u32 %thread, %tid.x;
.loc 1 42 1
{body}
ret;
}}
"""


@dataclass(frozen=True)
class Ended:
    ending: str
    explanation: str
    place: str
    error: str
    words: tuple  # of the 64 bytes at %out


def run_module(emulator, ptx, launch="", seed=1, budget=200_000):
    request = (budget, "kernel", seed, *Launch.parse(f"scratch=64 {launch}", []).request)
    emulator.ask("load", ptx)
    ending, explanation, place, _, _, error, *_ = (
        each.decode(errors="replace") for each in emulator.ask("run", *request)
    )
    return Ended(ending, explanation, place, error, struct.unpack("<16I", emulator.ask("run-reading", *request)[2]))


def run(emulator, body, launch="", declarations="", **options):
    """The body is at line 42 of kernel.cu."""
    return run_module(emulator, MODULE.format(body=body, declarations=declarations), launch, **options)
