"""What the reference cuda::offset_iterator promises its users, beyond conforming."""

import re
import subprocess

import pytest

from cccl_conform.base.paths import REFERENCE
from cccl_conform.model.kinds import Code
from driving import ROOT

SOURCES = ROOT / "utils/tests/offset_iterator"
INSTRUCTION_BYTES = 16
OPCODE_MASK = 0xFFF
NOP = 0x918  # pads each kernel to a multiple of 128 bytes


def instruction_counts(toolkit, include_dir, target, directory):
    """By kernel, read from the cubin, because a toolkit from PyPI has no disassembler."""
    cubin = directory / "cost.cubin"
    flags = ["-std=c++17", "-cubin", f"-arch={target}", "-Werror=all-warnings", f"-I{include_dir}"]
    subprocess.run([toolkit.nvcc, "-ccbin=g++", *flags, SOURCES / "cost.cu", "-o", cubin], check=True)
    sections = subprocess.run(["readelf", "-SW", cubin], check=True, capture_output=True, text=True).stdout
    binary, counts = cubin.read_bytes(), {}
    for name, start, size in re.findall(r"\] \.text\.(\w+) +PROGBITS +\w+ (\w+) (\w+)", sections):
        places = range(int(start, 16), int(start, 16) + int(size, 16), INSTRUCTION_BYTES)
        counts[name] = sum(int.from_bytes(binary[at : at + 2], "little") & OPCODE_MASK != NOP for at in places)
    return counts


def dearer_kernels(counts):
    names = re.findall(r"void by_hand_(\w+)", (SOURCES / "cost.cu").read_text())
    assert names
    pairs = {name: (counts[f"by_hand_{name}"], counts[f"by_iterator_{name}"]) for name in names}
    print("instructions by hand, and by iterator:", pairs)
    return [name for name, (by_hand, by_iterator) in pairs.items() if by_iterator > by_hand]


@pytest.mark.parametrize("target", ["sm_90", *(pytest.param(t, marks=pytest.mark.slow) for t in ("sm_75", "sm_120"))])
def test_it_takes_no_more_instructions_than_indexing_by_hand(toolkit, tmp_path, target):
    assert dearer_kernels(instruction_counts(toolkit, REFERENCE, target, tmp_path)) == []


@pytest.mark.slow
def test_the_count_notices_a_dearer_comparison(toolkit, tmp_path):
    header = (REFERENCE / "cuda/offset_iterator.h").read_text()
    (tmp_path / "cuda").mkdir()
    (tmp_path / "cuda/offset_iterator.h").write_text(header.replace("if (!offsets_cancel(other))", "if (false)"))
    assert "indirect_range" in dearer_kernels(instruction_counts(toolkit, tmp_path, "sm_90", tmp_path))


def test_nvcc_has_no_warning_for_a_base_that_yields_values(toolkit, tmp_path):
    source = tmp_path / "values.cu"
    source.write_text(
        "#include <cuda/offset_iterator.h>\n#include <thrust/iterator/counting_iterator.h>\n"
        "__global__ void read(cuda::offset_iterator<thrust::counting_iterator<int>> it, int* out) { *out = *it; }\n"
    )
    flags = ["-std=c++17", "-ptx", "-Werror=all-warnings", f"-I{REFERENCE}"]
    subprocess.run([toolkit.nvcc, "-ccbin=g++", *flags, source, "-o", tmp_path / "ptx"], check=True)


def test_the_manual_shows_the_tested_example():
    [example] = re.findall(r"```cuda\n(.*?)```", (ROOT / "docs/guide/offset-iterator.md").read_text(), re.DOTALL)
    tested = (ROOT / "test/offset_iterator/reference/example.pass.cpp").read_text()
    assert example in tested.replace('#include "test_macros.h"\n\n', "")


@pytest.mark.gpu
def test_thrust_and_cub_take_an_offset_in_device_memory(judge):
    [outcome] = judge(SOURCES / "libraries.pass.cpp", gpu="required").values()
    assert outcome.code is Code.PASS, outcome.describe()
