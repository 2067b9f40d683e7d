"""The mbarrier, reduction and tensor models, on the host, against the PTX ISA and independent arithmetic."""

import itertools
import math
import random
import struct
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_models import load_model

OPERATIONS = ["copy", "add", "min", "max", "inc", "dec", "and", "or", "xor"]
TYPES = ["u32", "s32", "u64", "s64", "f16", "bf16", "f32", "f64"]
FLOATS = {"f16": (5, 10), "bf16": (8, 7), "f32": (8, 23), "f64": (11, 52)}  # bits of exponent and fraction
STEPS = ["end", "arrive", "drop", "expect_tx", "complete_tx"]

PRELUDE = """
#include "models/mbarrier.h"
#include "models/reduction.h"
#include "models/tensor.h"
using namespace test::model;

constexpr ElementType types[] = {unsigned_type(4), signed_type(4), unsigned_type(8), signed_type(8),
                                 float_type(2),    bfloat_type(),  float_type(4),    float_type(8)};

// Each byte of `steps`, from the lowest, is an operation and its count.
Mbarrier after(int count, uint64_t steps)
{
  Mbarrier barrier(count);
  void (Mbarrier::*const operations[])(int32_t) = {nullptr, &Mbarrier::arrive, &Mbarrier::drop, &Mbarrier::expect_tx,
                                                   &Mbarrier::complete_tx};
  for (; steps != 0; steps >>= 8)
    (barrier.*operations[steps / 16 % 16])(steps % 16);
  return barrier;
}

const Tensor tensors[] = {
    {4, 3, 256, {12, 3, 4}, {8, 2, 3}, {64, 208}},
    {2, 2, 0, {16, 9}, {8, 5}, {32}, {7, 2, 1, 1, 1}},
    {4, 2, 0, {32, 8}, {32, 8}, {128}, {1, 1, 1, 1, 1}, 3},
};

// Each byte of `corner`, from the lowest, is a signed coordinate.
TileElement element(uint64_t tensor, uint64_t corner, uint64_t index)
{
  const int32_t coordinates[] = {int8_t(corner), int8_t(corner >> 8), int8_t(corner >> 16)};
  return locate(tensors[tensor], coordinates, index);
}
"""

EXPORTS = {
    **{field: f"after(a, b).{field}" for field in ("phase", "pending", "expected", "bytes")},
    "reduction": "reduce(Operation(a), types[b], c, d)",
    **{f"{side}_operand": f"reduction_operands(types[a], b, c, d).{side}" for side in ("old", "source")},
    "tile_elements": "tensors[a].tile_elements()",
    **{field: f"element(a, b, c).{field}" for field in ("in_tile", "in_tensor", "inside")},
    "swizzle": "swizzled(a, b)",
}


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return load_model(tmp_path_factory.mktemp("models"), PRELUDE, EXPORTS)


def reduce(model, operation, type_name, old, source):
    return model("reduction", OPERATIONS.index(operation), TYPES.index(type_name), old, source)


@pytest.mark.parametrize(
    ("count", "steps", "phase", "pending", "expected", "owed_bytes"),
    [
        (3, "", 0, 3, 3, 0),
        (3, "arrive 2", 0, 1, 3, 0),
        (3, "arrive 2, arrive 1", 1, 3, 3, 0),
        (1, "arrive 1, arrive 1, arrive 1", 3, 1, 1, 0),
        (1, "expect_tx 8, arrive 1", 0, 0, 1, 8),
        (1, "expect_tx 8, arrive 1, complete_tx 7", 0, 0, 1, 1),
        (1, "expect_tx 8, arrive 1, complete_tx 8", 1, 1, 1, 0),
        (2, "expect_tx 8, complete_tx 8", 0, 2, 2, 0),
        (1, "complete_tx 4, expect_tx 4, arrive 1", 1, 1, 1, 0),
        (5, "drop 2, arrive 2", 0, 3, 3, 0),
        (5, "arrive 3, drop 2, arrive 2", 1, 3, 3, 0),
    ],
)
def test_mbarrier(model, count, steps, phase, pending, expected, owed_bytes):
    pairs = [step.split() for step in steps.split(",") if step]
    packed = int.from_bytes(bytes(16 * STEPS.index(name) + int(number) for name, number in pairs), "little")
    seen = [model(field, count, packed) for field in ("phase", "pending", "expected", "bytes")]
    assert seen == [phase, pending, expected, owed_bytes]


@given(type_name=st.sampled_from(TYPES[:4]), data=st.data())
def test_integer_reductions(model, type_name, data):
    size = 2 ** int(type_name[1:])
    least = -size // 2 if type_name[0] == "s" else 0
    a, b = (data.draw(st.integers(least, least + size - 1)) for _ in range(2))
    results = {"copy": b, "add": a + b, "min": min(a, b), "max": max(a, b), "and": a & b, "or": a | b, "xor": a ^ b}
    for operation, result in results.items():
        assert reduce(model, operation, type_name, a % size, b % size) == result % size, operation


def test_inc_and_dec_wrap_at_the_source(model):
    olds = [0, 1, 4, 5, 6, 2**32 - 1]
    assert [reduce(model, "inc", "u32", old, 5) for old in olds] == [1, 2, 5, 0, 0, 0]
    assert [reduce(model, "dec", "u32", old, 5) for old in olds] == [5, 0, 3, 4, 5, 5]


def value_of(type_name, bits):
    if type_name == "bf16":
        return value_of("f32", bits << 16)
    code = {"f16": "<e", "f32": "<f", "f64": "<d"}[type_name]
    return struct.unpack(code, bits.to_bytes(struct.calcsize(code), "little"))[0]


def rounded(type_name, exact):
    exponent_bits, fraction_bits = FLOATS[type_name]
    bias = 2 ** (exponent_bits - 1) - 1
    # The denominator is a power of two.
    exponent = exact.numerator.bit_length() - exact.denominator.bit_length()
    unit = Fraction(2) ** (max(exponent, 1 - bias) - fraction_bits)
    result = round(exact / unit) * unit
    return result if abs(result) < 2 ** (bias + 1) else math.inf if result > 0 else -math.inf


@pytest.mark.parametrize("type_name", FLOATS)
def test_float_reductions_match_exact_arithmetic(model, type_name):
    exponent_bits, fraction_bits = FLOATS[type_name]
    greatest = 2**exponent_bits - 2
    chance = random.Random(type_name)

    def number(exponent):
        fraction = chance.choice([0, 1, 2**fraction_bits - 1, *(chance.getrandbits(fraction_bits),) * 3])
        return (chance.getrandbits(1) << exponent_bits | min(max(exponent, 0), greatest)) << fraction_bits | fraction

    for _ in range(3000):
        exponent = chance.choice([0, 1, greatest, chance.randrange(greatest)])
        gap = chance.choice([0, 1, 2, fraction_bits + 1, fraction_bits + 2, chance.randrange(80)])
        bits = chance.sample([number(exponent), number(exponent - gap)], 2)
        a, b = (value_of(type_name, each) for each in bits)
        seen = [value_of(type_name, reduce(model, operation, type_name, *bits)) for operation in ("add", "min", "max")]
        assert seen == [rounded(type_name, Fraction(a) + Fraction(b)), min(a, b), max(a, b)], (a, b)


def test_a_sum_is_negative_zero_only_if_both_operands_are(model):
    pairs = [(0x8000, 0x8000), (0x8000, 0), (0xBC00, 0x3C00)]
    assert [reduce(model, "add", "f16", *pair) for pair in pairs] == [0x8000, 0, 0]


@pytest.mark.parametrize("type_name", TYPES)
def test_operands_tell_every_operation_and_type_of_their_size_apart(model, type_name):
    chance = random.Random(type_name)
    draws = [(TYPES.index(type_name), index, chance.getrandbits(64), chance.getrandbits(64)) for index in range(64)]
    operands = [(model("old_operand", *draw), model("source_operand", *draw)) for draw in draws]

    def results(operation, as_type):
        return tuple(reduce(model, operation, as_type, *pair) for pair in operands)

    operations = OPERATIONS[:4] if type_name in FLOATS else OPERATIONS
    unchanged = tuple(old for old, _ in operands)
    assert len({unchanged, *(results(operation, type_name) for operation in operations)}) == len(operations) + 1
    rival = {"u32": "s32", "s32": "u32", "u64": "s64", "s64": "u64", "f16": "bf16", "bf16": "f16"}.get(type_name)
    operation = "add" if type_name in FLOATS else "min"
    assert results(operation, type_name) != results(operation, rival or f"s{type_name[1:]}")


def tile(model, tensor, corner):
    """For each element, where it is in the tile, and where in the tensor or None."""
    packed = int.from_bytes(struct.pack(f"{len(corner)}b", *corner), "little")
    places = [(tensor, packed, index) for index in range(model("tile_elements", tensor))]
    return [(model("in_tile", *at), model("in_tensor", *at) if model("inside", *at) else None) for at in places]


@given(corner=st.tuples(st.integers(-9, 13), st.integers(-3, 4), st.integers(-4, 5)))
def test_a_tile_is_dense_and_may_hang_over_any_edge(model, corner):
    ranges = [range(start, start + size) for start, size in zip(corner, (8, 2, 3), strict=True)]
    in_tensor = [
        256 + 4 * x + 64 * y + 208 * z if 0 <= x < 12 and 0 <= y < 3 and 0 <= z < 4 else None
        for z, y, x in itertools.product(*reversed(ranges))
    ]
    assert tile(model, 0, corner) == [(4 * index, place) for index, place in enumerate(in_tensor)]


def test_element_strides_skip_rows_but_not_columns(model):
    places = [32 * row + 2 * column for row in (1, 3, 5) for column in range(8, 16)]
    assert [place for _, place in tile(model, 1, (8, 1))] == places


@pytest.mark.parametrize(
    ("swizzle", "line", "pieces"),
    [
        (0, 3, "01234567"),
        (1, 1, "10325476"),
        (1, 2, "01234567"),
        (2, 3, "32107654"),
        (2, 4, "01234567"),
        (3, 5, "54761032"),
        (3, 8, "01234567"),
    ],
)
def test_swizzles(model, swizzle, line, pieces):
    seen = [model("swizzle", 128 * line + 16 * piece + 5, swizzle) for piece in range(8)]
    assert seen == [128 * line + 16 * int(piece) + 5 for piece in pieces]


def test_a_swizzle_moves_elements_in_the_tile_alone(model):
    assert tile(model, 2, (0, 0))[32 * 5 + 1] == (128 * 5 + 16 * 5 + 4, 128 * 5 + 4)
