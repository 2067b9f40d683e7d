"""Whatever the tracer claims of a symbolic bit must hold for every value. The models here follow the PTX ISA."""

import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cccl_conform.ptx.alu import Operation, evaluate
from cccl_conform.ptx.bits import Symbols, constant, locate

WORD = 2**32


def signed(value, width=32):
    value %= 1 << width
    return value - (value >> width - 1 << width)


def permute(a, b, selector):
    pool = (a | b << 32).to_bytes(8, "little")
    nibbles = [selector >> shift & 15 for shift in (0, 4, 8, 12)]
    return int.from_bytes(bytes(255 * (pool[n - 8] > 127) if n > 7 else pool[n] for n in nibbles), "little")


def insert(field, base, start, length):
    mask = (1 << (length & 255)) - 1 << (start & 255)
    return base & ~mask | field << (start & 255) & mask


def look_up(a, b, c, table):
    rows = (4 * (a >> bit & 1) + 2 * (b >> bit & 1) + (c >> bit & 1) for bit in range(32))
    return sum((table >> row & 1) << bit for bit, row in enumerate(rows))


MODELS = {
    "and.b32": lambda a, b: a & b,
    "or.b32": lambda a, b: a | b,
    "xor.b32": lambda a, b: a ^ b,
    "not.b32": lambda a: ~a,
    "selp.b32": lambda a, b, p: a if p & 1 else b,
    "cvt.u64.u32": lambda a: a,
    "cvt.s64.s32": signed,
    "cvt.u32.s8": lambda a: signed(a, 8),
    "cvt.s16.u32": lambda a: a,
    "shl.b32": lambda a, n: a << min(n, 32),
    "shr.u32": lambda a, n: a >> n,
    "shr.s32": lambda a, n: signed(a) >> n,
    "shf.l.wrap.b32": lambda a, b, n: (b << 32 | a) << n % 32 >> 32,
    "shf.r.clamp.b32": lambda a, b, n: (b << 32 | a) >> min(n, 32),
    "bfe.u32": lambda a, start, length: (a >> (start & 255)) % (1 << (length & 255)),
    "bfe.s32": lambda a, start, length: signed(signed(a) >> (start & 255), length & 255) if length & 255 else 0,
    "bfi.b32": insert,
    "prmt.b32": permute,
    "add.s32": lambda a, b: a + b,
    "sub.s32": lambda a, b: a - b,
    "neg.s32": lambda a: -a,
    "min.s32": lambda a, b: min(signed(a), signed(b)),
    "max.u32": lambda a, b: max(a, b),
    "mul.lo.s32": lambda a, b: a * b,
    "mul.wide.s32": lambda a, b: signed(a) * signed(b),
    "mul.wide.u32": lambda a, b: a * b,
    "mad.lo.s32": lambda a, b, c: a * b + c,
    "setp.ne.b32": lambda a, b: a != b,
    "setp.lt.s32": lambda a, b: signed(a) < signed(b),
    "mul.hi.u32": lambda a, b: a * b >> 32,
    "mul.hi.s32": lambda a, b: signed(a) * signed(b) >> 32,
    "abs.s32": lambda a: abs(signed(a)),
    "cnot.b32": lambda a: a == 0,
    "popc.b32": lambda a: f"{a:b}".count("1"),
    "clz.b32": lambda a: f"{a:032b}1".index("1"),
    "brev.b32": lambda a: int(f"{a:032b}"[::-1], 2),
    "bfind.u32": lambda a: 31 - f"{a:032b}1".index("1"),
    "bfind.shiftamt.s32": lambda a: f"{a:032b}".find("0" if a >> 31 else "1"),
    "bmsk.clamp.b32": lambda start, n: sum(1 << bit for bit in range(32) if start <= bit < start + n),
    "szext.wrap.s32": lambda a, n: signed(a, n % 32) if n % 32 else 0,
    "szext.clamp.u32": lambda a, n: a % (1 << min(n, 32)),
    "lop3.b32": look_up,
    "slct.b32.s32": lambda a, b, c: b if c >> 31 else a,
    "set.gt.u32.s32": lambda a, b: -(signed(a) > signed(b)),
    "cvt.sat.u8.s32": lambda a: min(max(signed(a), 0), 255),
    "cvt.rn.f32.u32": lambda a: int.from_bytes(struct.pack("<f", a), "little"),
    "setp.hs.u32": lambda a, b: a >= b,
}

words = st.integers(0, WORD - 1)
constants = st.integers(0, 40) | st.sampled_from([2**16, 2**31, WORD - 1, 0x5410]) | words
# Which bits of a symbol an input keeps: none, so that it is constant; one, as a truth value; some; all.
inputs = st.tuples(st.sampled_from([0, 0, 0, 1, 0xFF00, WORD - 1]), st.integers(0, 1), constants)


@pytest.mark.parametrize("mnemonic", MODELS)
@settings(max_examples=50)
@given(st.tuples(inputs, inputs, inputs, inputs), st.tuples(words, words))
def test_followed_bits_agree_with_the_instruction(mnemonic, shapes, values):
    symbols = Symbols()
    variables = [symbols.fresh(name, 32) for name in "xy"]
    known = {0: 0, 1: 1}
    for bits, value in zip(variables, values, strict=True):
        known |= {bit ^ flip: value >> index & 1 ^ flip for index, bit in enumerate(bits) for flip in (0, 1)}
    model = MODELS[mnemonic]
    operands = [
        tuple(variables[which][i] if kept >> i & 1 else bit for i, bit in enumerate(constant(rest, 32)))
        for kept, which, rest in shapes[: model.__code__.co_argcount - len(model.__defaults__ or ())]
    ]
    opcode, *modifiers = mnemonic.split(".")
    result = evaluate(Operation(symbols, opcode, tuple(modifiers), operands))

    if all(max(bits) < 2 for bits in operands):
        assert result and max(result) < 2, "constants must fold, or a loop's counter could not be followed"
    expected = model(*(sum(known[bit] << index for index, bit in enumerate(bits)) for bits in operands))
    for index, bit in enumerate(result or ()):
        assert known[bit] == expected >> index & 1 if bit in known else locate(bit)[0] > len(variables)
