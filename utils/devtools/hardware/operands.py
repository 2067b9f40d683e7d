"""Boundary and seeded operands. They are the same on every Python, since the record depends on each bit."""

from __future__ import annotations

import functools
import hashlib
import itertools
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction

_SEEDED_ROWS = 64


@dataclass(frozen=True)
class Kind:
    """What one operand can be."""

    bits: int  # 1 for a predicate
    edges: tuple[int, ...]  # each meets every edge of the next operand
    draw: Callable[[int], int]  # makes a value from 128 seeded bits
    lone_edges: tuple[int, ...] = ()  # further ones, for an instruction with one operand


@dataclass(frozen=True)
class Format:
    exponent_bits: int
    fraction_bits: int

    @property
    def sign(self) -> int:
        return 1 << (self.exponent_bits + self.fraction_bits)

    @property
    def bias(self) -> int:
        return (1 << (self.exponent_bits - 1)) - 1

    @property
    def infinity(self) -> int:
        return self.sign - (1 << self.fraction_bits)

    def encode(self, value: float) -> int:
        """Of a positive value, rounded down."""
        exponent = max(math.frexp(value)[1] - 1, 1 - self.bias)
        significand = int(Fraction(value) * Fraction(2) ** (self.fraction_bits - exponent))
        return min(((exponent + self.bias - 1) << self.fraction_bits) + significand, self.infinity)

    def decode(self, bits: int) -> float:
        sign, magnitude = -1.0 if bits & self.sign else 1.0, bits % self.sign
        if magnitude >= self.infinity:
            return sign * math.inf if magnitude == self.infinity else math.nan
        exponent = max(magnitude >> self.fraction_bits, 1)
        significand = magnitude - ((exponent - 1) << self.fraction_bits)
        return sign * math.ldexp(significand, exponent - self.bias - self.fraction_bits)


FORMATS = {"f16": Format(5, 10), "bf16": Format(8, 7), "f32": Format(8, 23), "f64": Format(11, 52)}


def noise(*key: object) -> int:
    return int.from_bytes(hashlib.shake_128(" ".join(map(str, key)).encode()).digest(16), "little")


def _distinct(values: Iterable[int], bits: int) -> tuple[int, ...]:
    return tuple(dict.fromkeys(value % (1 << bits) for value in values))


def _integer(bits: int) -> Kind:
    top, half = 1 << (bits - 1), 1 << (bits // 2)
    edges = (0, 1, 2, 7, half // 2, half - 1, half, top // 3, top - 1, top, top + 1, -half, -7, -2, -1)
    powers = [(1 << power) + step for power in range(bits) for step in (-1, 0)]
    # Halfway between two floats of each precision.
    ties = [((1 << precision) + odd) << shift for precision in (8, 11, 24, 53) for odd in (1, 3) for shift in (0, 5)]
    lone = [sign * value for value in (*powers, *ties, 129, 32769, 65504, 65519, 65520) for sign in (1, -1)]

    def draw(seed: int) -> int:
        choices, value = divmod(seed, 1 << bits)
        shortened = value >> (choices >> 2) % bits
        return (value, value, shortened, -shortened)[choices % 4] % (1 << bits)

    return Kind(bits, _distinct(edges, bits), draw, _distinct(lone, bits))


def _floating(form: Format) -> Kind:
    bits, normal, one = form.sign.bit_length(), 1 << form.fraction_bits, form.encode(1)
    paired = (0, 1, normal, one, form.infinity - 1, form.infinity)
    nans = (form.infinity + normal // 2 + 5, form.sign + form.infinity + normal * 3 // 4, form.infinity + 3)
    others = (normal - 1, one - 1, one + 1, form.encode(0.5), form.encode(3), form.sign + form.encode(2.5))
    edges = (*paired, *(form.sign + value for value in paired), *nans, *others, form.encode(0.5 / normal))
    # Where narrower floats and integers end, and what lies halfway between two of their values.
    limits = [
        2.0**power for power in (-150, -149, -134, -126, -25, -24, -14, 7, 8, 15, 16, 23, 31, 32, 52, 63, 64, 128)
    ]
    ties = [1 + odd * 2.0**-precision for precision in (3, 4, 8, 11, 24) for odd in (1, 3)]
    halves = (0.5, 1.5, 2.5, 127.5, 255.5, 448, 464, 32767.5, 57344, 65504, 65520, 2**31 - 0.5, 2**128 - 2**103)
    near = [form.encode(value) + step for value in (*limits, *ties, *halves) for step in (-1, 0, 1)]
    lone = [sign + value for value in near if 0 <= value <= form.infinity for sign in (0, form.sign)]

    def draw(seed: int) -> int:
        choices, value = divmod(seed, 1 << bits)
        if choices % 4 == 0:
            return value
        # Close exponents make sums round, and short fractions make ties.
        exponent = form.bias - 4 + (choices >> 8) % 12
        dropped = (choices >> 16) % form.fraction_bits if choices % 4 == 1 else 0
        return (value & form.sign) + exponent * normal + (value % normal >> dropped << dropped)

    return Kind(bits, edges, draw, _distinct(lone, bits))


def _pair(half: Kind) -> Kind:
    def join(values: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(low | high << half.bits for low, high in zip(values, values[5:] + values[:5], strict=True))

    def draw(seed: int) -> int:
        return half.draw(seed) | half.draw(seed >> 64) << half.bits

    return Kind(2 * half.bits, join(half.edges), draw, join(half.lone_edges))


def _below(limit: int, *edges: int) -> Kind:
    return Kind(32, edges, lambda seed: seed % limit)


def _nonzero(kind: Kind) -> Kind:
    return Kind(kind.bits, tuple(filter(None, kind.edges)), lambda seed: kind.draw(seed) or 3)


def _kinds() -> dict[str, Kind]:
    kinds = {f"{letter}{bits}": _integer(bits) for letter in "bsu" for bits in (8, 16, 32, 64)}
    kinds |= {f"nonzero-{name}": _nonzero(kind) for name, kind in kinds.items()}
    kinds |= {name: _floating(form) for name, form in FORMATS.items()}
    kinds |= {f"{name}x2": _pair(kinds[name]) for name in ("s16", "u16", "f16", "bf16")}
    positions = (0, 1, 7, 8, 15, 16, 17, 31, 32, 33, 63, 64, 65, 255)
    ballots = (0, -1, -1, -1, 0, 0, 1, 1 << 31, 0xFFFF, 0xFFFF0000, 0x7FFFFFFF, 0x5A5A00F1)
    lanes = [(7, lane // 16, lane, lane // 31, lane % 3 << 32)[warp] for warp in range(5) for lane in range(32)]
    single = FORMATS["f32"]
    angles = (0, single.sign, 1, single.infinity, single.infinity + 1, single.encode(math.pi), single.encode(1))
    return kinds | {
        "pred": Kind(1, (0, 1), lambda seed: seed % 2),
        "bytes": Kind(64, (0x8091A2B3C4D5E6F7, 0x7F6E5D4C3B2A1908), lambda seed: seed % (1 << 64)),
        "word": _below(1 << 32, 0x80F17F02, 0x34C5A667),
        "position": _below(72, *positions),
        "shift": _below(72, *positions, 256, 1 << 31, (1 << 32) - 1),
        "lane": _below(32, 0, 1, 2, 15, 16, 31),
        "segments": _below(1 << 13, 0, 0x1F, 0x1000, 0x101F, 0x181F, 0x1E1F, 0x1F1F, 0x0F),
        "count": Kind(32, (1, 2, 3, 4), lambda seed: 1 + seed % 4),
        "tally": Kind(32, (1, 2, 3, 1000, (1 << 20) - 5), lambda seed: 1 + seed % 100_000),  # of an mbarrier
        "angle": Kind(32, angles, lambda seed: single.encode((1 + seed % 6283) / 1000) + (seed >> 64 & single.sign)),
        # These give whole warps a pattern, so they are for instructions with one operand.
        "vote": Kind(1, tuple(ballot >> lane & 1 for ballot in ballots for lane in range(32)), lambda seed: seed % 2),
        "match32": _below(4, *(value % (1 << 32) for value in lanes)),
        "match64": Kind(64, tuple(lanes), lambda seed: seed & 0x100000001),
    }


KINDS = _kinds()


@functools.cache
def columns(names: tuple[str, ...], multiple: int, count: int | None = None) -> tuple[tuple[int, ...], ...]:
    """The values of each operand: edges, then seeded ones, up to `count` or else to a multiple of `multiple`."""
    kinds = [KINDS[name] for name in names]
    rows = list(itertools.product(*(kind.edges for kind in kinds)))
    if len(rows) > 600:
        rows = [
            (*pair, *(kind.edges[noise(place, *pair) % len(kind.edges)] for place, kind in enumerate(kinds[2:])))
            for pair in itertools.product(kinds[0].edges, kinds[1].edges)
        ]
    if count is None:
        if len(kinds) == 1:
            rows += [(edge,) for edge in kinds[0].lone_edges]
        count = math.ceil((len(rows) + _SEEDED_ROWS) / multiple) * multiple
    rows += [tuple(kind.draw(noise(row, place)) for place, kind in enumerate(kinds)) for row in range(len(rows), count)]
    return tuple(zip(*rows[:count], strict=True))
