"""Wrappers that are right in a plain build with one call, and wrong as people build or call them, fail with no GPU."""

import json
from dataclasses import dataclass

import pytest

from cccl_conform import cli
from cccl_conform.model.kinds import Code, Departure, FailureKind
from cccl_conform.ptx.presence import STOPS
from driving import ROOT

GENERATED = "cuda/__ptx/instructions/generated"


@dataclass(frozen=True)
class Mistake:
    test: str  # from test/ptx/ on, without its suffix
    header: str
    old: str  # every occurrence is replaced
    new: str
    shows: str  # in the text of a failure
    needs: tuple = ()  # that failure's departures from the plain build
    kind: FailureKind = FailureKind.INSTRUCTION

    @property
    def path(self):
        return f"test/ptx/{self.test}.compile.pass.cpp"


def only_if(condition, right, wrong=""):
    return right, f"\n#if {condition}\n{wrong}\n#else\n{right}\n#endif\n"


def asserting(condition, statement):
    return statement, f'_CCCL_ASSERT({condition}, "");\n{statement}'


def statement(instruction):
    return f'asm volatile("{instruction};" : : : "memory");'


BMSK_WRAP = "template <typename = void>\n_CCCL_DEVICE static inline _CUDA_VSTD::uint32_t bmsk_wrap("
WAIT_READ = '"cp.async.bulk.wait_group.read %0;" : : "n"(__N.value'
WAIT = 'asm volatile("cp.async.bulk.wait_group %0;"'
SHIFT = "tcgen05/tcgen05_shift_down.cta_group_1"

MISTAKES = {
    "declared only for the device": Mistake(
        "bmsk/bmsk_wrap",
        "bmsk.h",
        BMSK_WRAP,
        f"#ifndef __CUDA_ARCH__\n#define bmsk_wrap __absent\n#endif\n{BMSK_WRAP}",
        "bmsk_wrap",
        (Departure.HOST_PASS,),
        FailureKind.COMPILE,
    ),
}
