"""The oracles of support/integers agree with the definitions on Python's unbounded integers."""

import math
import operator
import subprocess
from collections import defaultdict
from dataclasses import dataclass

import pytest

from driving import ROOT, write_files

PROGRAM = r"""
    #include <cstdio>
    #include "integers/bit.h"
    #include "integers/cmath.h"
    #include "integers/numeric.h"
    using namespace test::integers;
    template <class Word> void show(Word bits, test::IntegerType type) {
      const Wide wide = sweeping::widened(wrapped(bits, type), type);
      std::printf(" %d:%d:%llx%016llx", type.bits, type.is_signed, (unsigned long long) (wide >> 64),
                  (unsigned long long) wide);
    }
    template <class Oracle, class Word> void table(const char* name, const Shape& shape, unsigned size) {
      const Cases cases(shape, {0, Boundaries::limits, false, size, 1, size}, 5);
      for (uint64_t index = 0; index != cases.count; ++index) {
        const Operands<Word> in = aimed<Oracle>(cases.at<Word>(index), cases, index);
        const Answer<Word> answer = Oracle::expected(call_of(in, shape));
        std::printf("%s %d", name, int(answer.owed));
        show(answer.result, shape.result);
        show(answer.second, shape.result);
        for (int operand = 0; operand != shape.arity; ++operand) show(in.at[operand], shape.operands[operand]);
        std::puts("");
      }
    }
    template <class Oracle, class... T> void tables(const char* name, Types<T...>) {
      (table<Oracle, typename Parts<T>::Word>(name, shape_of<Oracle>(T()), sizeof...(T) > 24 ? 24 : 150), ...);
    }
    #define TABLES(Oracle) tables<Oracle>(#Oracle, Oracle::Signatures());
    int main() { ALL }
"""


@dataclass(frozen=True)
class Type:
    bits: int  # without the sign
    is_signed: bool

    @property
    def least(self):
        return -(2**self.bits) if self.is_signed else 0

    @property
    def most(self):
        return 2**self.bits - 1

    def holds(self, value):
        return self.least <= value <= self.most

    def cut(self, value):
        return (value - self.least) % 2 ** (self.bits + self.is_signed) + self.least


def quotient(a, b):
    return abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1) if b else None


def truncating(operation):
    return lambda t, *values: None if (x := operation(*values)) is None else (t.cut(x), not t.holds(x))


def saturating(operation):
    return lambda t, *values: (
        None if (x := operation(*values)) is None else (min(max(x, t.least), t.most), not t.holds(x))
    )


def of_positive(function):
    return lambda t, x: (function(x), 0) if x > 0 and t.holds(function(x)) else None


def power(t, base, exponent):
    if exponent < 0:
        return (0, 0) if abs(base) > 1 else None
    if abs(base) > 1 and exponent > 128:
        return None
    return (base**exponent, 0) if t.holds(base**exponent) else None


def of_field(function):
    def model(t, *values):
        *others, start, width = values
        return (function(*others, start, 2**width - 1), 0) if start + width <= t.bits else None

    return model


# Each gives the result and the second result for a result type and operands, or None outside the domain.
MODELS = {
    "Ilog2": of_positive(lambda x: x.bit_length() - 1),
    "CeilIlog2": of_positive(lambda x: min(n for n in range(129) if 2**n >= x)),
    "Ilog10": of_positive(lambda x: len(str(x)) - 1),
    "CeilIlog10": of_positive(lambda x: min(n for n in range(40) if 10**n >= x)),
    "IsPowerOfTwo": of_positive(lambda x: x.bit_count() == 1),
    "PrevPowerOfTwo": of_positive(lambda x: max(2**n for n in range(128) if 2**n <= x)),
    "NextPowerOfTwo": of_positive(lambda x: min(2**n for n in range(129) if 2**n >= x)),
    "Neg": lambda t, x: (t.cut(-x), 0),
    "Uabs": lambda _, x: (abs(x), 0),
    "Isqrt": lambda _, x: (math.isqrt(x), 0),
    "Ipow": power,
    **dict.fromkeys(("MulHi", "MulHiOfAnySign"), lambda t, a, b: (a * b >> t.bits + t.is_signed, 0)),
    "FastModDiv<>": lambda _, a, b: divmod(a, b) if b else None,
    "AddOverflow": truncating(operator.add),
    "SubOverflow": truncating(operator.sub),
    "MulOverflow": truncating(operator.mul),
    "DivOverflow": truncating(quotient),
    **dict.fromkeys(("OverflowCast", "Narrow"), truncating(int)),
    "SaturatingAddOverflow": saturating(operator.add),
    "SaturatingSubOverflow": saturating(operator.sub),
    "SaturatingMulOverflow": saturating(operator.mul),
    "SaturatingDivOverflow": saturating(quotient),
    "SaturatingOverflowCast": saturating(int),
    "NarrowCast": lambda t, x: (t.cut(x), 0),
    "BitReverse": lambda t, x: (int(f"{x:0{t.bits}b}"[::-1], 2), 0),
    "Bitmask": of_field(lambda start, mask: mask << start),
    "BitfieldExtract": of_field(lambda x, start, mask: x >> start & mask),
    "BitfieldInsert": of_field(lambda x, y, start, mask: x & ~(mask << start) | (y & mask) << start),
}


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    program = PROGRAM.replace("ALL", " ".join(f"TABLES({name})" for name in MODELS))
    directory = write_files(tmp_path_factory.mktemp("oracles"), {"oracles.cpp": program})
    flags = ["-std=c++17", "-fsanitize=undefined", "-fno-sanitize-recover=all", f"-I{ROOT}/support"]
    subprocess.run(["g++", *flags, "oracles.cpp"], cwd=directory, check=True)
    found = defaultdict(list)
    for line in subprocess.run([directory / "a.out"], capture_output=True, text=True, check=True).stdout.splitlines():
        name, *row = line.split()
        found[name].append(row)
    return found


def read(text):
    bits, is_signed, digits = text.split(":")
    type_ = Type(int(bits), is_signed == "1")
    return type_, type_.cut(int(digits, 16))


def test_each_oracle_agrees_with_its_definition(tables):
    for name, model in MODELS.items():
        assert sum(row[0] != "0" for row in tables[name]) > 300, name
        for is_owed, *texts in tables[name]:
            (type_, result), (_, second), *operands = map(read, texts)
            values = [value for _, value in operands]
            assert model(type_, *values) == ((result, second) if is_owed != "0" else None), (name, type_, values)
