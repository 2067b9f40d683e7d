"""The scalar, warp and matrix models, on the host, against values worked out from the PTX ISA."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_models import load_model

NO_BIT = 0xFFFFFFFF
PERMUTES = ["generic", "f4e", "b4e", "rc8", "ecl", "ecr", "rc16"]
SHUFFLES = ["up", "down", "bfly", "idx"]

PRELUDE = """
#include "gpu/sweep_inputs.h"
#include "models/matrix.h"
#include "models/warp.h"
using namespace test;
"""
EXPORTS = {
    "bfind": "model::bfind(a, b, model::Signed(c))",
    "bfind_shiftamt": "model::bfind_shiftamt(a, b, model::Signed(c))",
    "bmsk_clamp": "model::bmsk_clamp(a, b)",
    "bmsk_wrap": "model::bmsk_wrap(a, b)",
    "prmt": "model::prmt(model::Permute(a), b, c, d)",
    "shl": "model::shl(a, b, c)",
    "shr": "model::shr(a, b, c, model::Signed(d))",
    "shfl_lane": "model::shfl_source(model::Shuffle(a), b, c, d).lane",
    "shfl_in_range": "model::shfl_source(model::Shuffle(a), b, c, d).in_range",
    "matrix_row": "model::matrix_element(a, b, c, d).row",
    "matrix_column": "model::matrix_element(a, b, c, d).column",
    **{f"lanemask_{name}": f"model::lanemask_{name}(a)" for name in ("eq", "lt", "le", "ge", "gt")},
    "boundary_value": "boundary_value(a, b)",
    "boundary_count": "boundary_count(a)",
}


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return load_model(tmp_path_factory.mktemp("models"), PRELUDE, EXPORTS)


@st.composite
def integers(draw, widths):
    """The width, the signedness, the value and its bits."""
    width, signed = draw(st.sampled_from(widths)), draw(st.booleans())
    value = draw(st.integers(-(2 ** (width - 1)), 2 ** (width - 1) - 1) if signed else st.integers(0, 2**width - 1))
    return width, signed, value, value % 2**width


@pytest.mark.parametrize(
    ("bits", "width", "signed", "position", "shift"),
    [
        (0, 32, False, NO_BIT, NO_BIT),
        (1, 32, False, 0, 31),
        (0xFFFFFFFF, 32, False, 31, 0),
        (0xFFFFFFFF, 32, True, NO_BIT, NO_BIT),
        (0x80000000, 32, True, 30, 1),
        (0xFFFFFFFE, 32, True, 0, 31),
        (0x80000000, 64, True, 31, 32),
        (1 << 32, 64, False, 32, 31),
        (1 << 63, 64, False, 63, 0),
        (1 << 63, 64, True, 62, 1),
    ],
)
def test_bfind(model, bits, width, signed, position, shift):
    assert (model("bfind", bits, width, signed), model("bfind_shiftamt", bits, width, signed)) == (position, shift)


@given(integers([32, 64]))
def test_bfind_is_the_length_without_the_sign(model, operand):
    width, signed, value, bits = operand
    assert model("bfind", bits, width, signed) == (max(value, ~value).bit_length() - 1) % 2**32


@pytest.mark.parametrize(
    ("start", "length", "clamped", "wrapped"),
    [
        (1, 2, 0x6, 0x6),  # the ISA's example
        (5, 0, 0, 0),
        (28, 8, 0xF0000000, 0xF0000000),
        (0, 32, 0xFFFFFFFF, 0),
        (4, 33, 0xFFFFFFF0, 0x10),
        (32, 4, 0, 0xF),
        (31, 0xFFFFFFFF, 0x80000000, 0x80000000),
        (0xFFFFFFFF, 1, 0, 0x80000000),
    ],
)
def test_bmsk(model, start, length, clamped, wrapped):
    assert (model("bmsk_clamp", start, length), model("bmsk_wrap", start, length)) == (clamped, wrapped)


@pytest.mark.parametrize(
    ("mode", "results"),
    [
        ("f4e", [0xB3B2B1B0, 0xB4B3B2B1, 0xB5B4B3B2, 0xB6B5B4B3]),
        ("b4e", [0xB5B6B7B0, 0xB6B7B0B1, 0xB7B0B1B2, 0xB0B1B2B3]),
        ("rc8", [0xB0B0B0B0, 0xB1B1B1B1, 0xB2B2B2B2, 0xB3B3B3B3]),
        ("ecl", [0xB3B2B1B0, 0xB3B2B1B1, 0xB3B2B2B2, 0xB3B3B3B3]),
        ("ecr", [0xB0B0B0B0, 0xB1B1B1B0, 0xB2B2B1B0, 0xB3B2B1B0]),
        ("rc16", [0xB1B0B1B0, 0xB3B2B3B2, 0xB1B0B1B0, 0xB3B2B3B2]),
    ],
)
@pytest.mark.parametrize("unused_bits", [0, 0xFFFFFFFC])
def test_prmt_modes(model, mode, results, unused_bits):
    assert [model("prmt", PERMUTES.index(mode), 0xB3B2B1B0, 0xB7B6B5B4, unused_bits | c) for c in range(4)] == results


@pytest.mark.parametrize(
    ("selector", "result"),
    [(0x3210, 0x83029100), (0x4567, 0x04F5067F), (0xBA98, 0xFF00FF00), (0xFD71, 0x00FF7F91), (0xFFFF0004, 0x00000004)],
)
def test_prmt_selects_bytes_or_their_signs(model, selector, result):
    assert model("prmt", 0, 0x83029100, 0x7F06F504, selector) == result


@given(integers([16, 32, 64]), st.integers(0, 70) | st.integers(0, 2**32 - 1))
def test_shifts_clamp_their_count(model, operand, count):
    width, signed, value, bits = operand
    assert model("shl", bits, count, width) == (value << min(count, width)) % 2**width
    assert model("shr", bits, count, width, signed) == (value >> min(count, width)) % 2**width


@pytest.mark.parametrize(
    ("mode", "lane", "b", "c", "source", "in_range"),
    [
        ("up", 5, 5, 0, 0, True),
        ("up", 5, 6, 0, 5, False),
        ("up", 5, 3, 3, 5, False),
        ("up", 9, 2, 0x1800, 9, False),
        ("down", 30, 1, 31, 31, True),
        ("down", 31, 1, 31, 31, False),
        ("down", 5, 33, 31, 6, True),
        ("down", 7, 1, 0x181F, 7, False),
        ("bfly", 5, 3, 31, 6, True),
        ("bfly", 3, 8, 0x181F, 3, False),
        ("bfly", 11, 8, 0x181F, 3, True),  # an earlier segment may be read
        ("idx", 5, 20, 31, 20, True),
        ("idx", 5, 20, 19, 5, False),
        ("idx", 17, 10, 0x181F, 18, True),
    ],
)
def test_shfl_source(model, mode, lane, b, c, source, in_range):
    operands = (SHUFFLES.index(mode), lane, b, c)
    assert (model("shfl_lane", *operands), model("shfl_in_range", *operands)) == (source, in_range)


@pytest.mark.parametrize(
    ("lane", "masks"),
    [
        (0, [0x1, 0, 0x1, 0xFFFFFFFF, 0xFFFFFFFE]),
        (4, [0x10, 0xF, 0x1F, 0xFFFFFFF0, 0xFFFFFFE0]),
        (31, [0x80000000, 0x7FFFFFFF, 0xFFFFFFFF, 0x80000000, 0]),
    ],
)
def test_lane_masks(model, lane, masks):
    assert [model(f"lanemask_{name}", lane) for name in ("eq", "lt", "le", "ge", "gt")] == masks


@pytest.mark.parametrize("matrix", range(4))
def test_four_lanes_in_a_row_hold_one_row_or_column(model, matrix):
    def elements(transposed):
        places = [(lane, matrix, half, transposed) for lane in range(32) for half in range(2)]
        return [(model("matrix_row", *place) - 8 * matrix, model("matrix_column", *place)) for place in places]

    by_rows = list(itertools.product(range(8), repeat=2))
    assert elements(False) == by_rows
    assert elements(True) == [(row, column) for column, row in by_rows]


@pytest.mark.parametrize("width", [16, 32, 64])
def test_sweeps_try_the_neighbours_of_each_power_of_two(model, width):
    tried = {model("boundary_value", number, width) for number in range(512)}
    near = {sign * 2**power + step for power in range(width) for step in (-1, 0, 1) for sign in (1, -1)}
    assert {value % 2**width for value in near} <= tried
    assert max(tried) < 2**width


def test_sweeps_try_small_and_huge_counts(model):
    assert {*range(257), 2**31, 2**32 - 1} <= {model("boundary_count", number) for number in range(512)}
