"""The prover's terms for each instruction, and both of their encodings, agree with the emulator."""

import contextlib
import random
import re

import pytest
import z3

import emulating
from cccl_conform.backends.runner import Runner
from cccl_conform.ptx.module import Module
from cccl_conform.ptx.proof import bitvectors, linear, terms
from cccl_conform.ptx.proof.execution import Executor
from cccl_conform.ptx.proof.instructions import OPCODES
from cccl_conform.ptx.proof.memory import Globals, Memory, Region
from cccl_conform.ptx.proof.solving import holds_at

# Each is written for a type T of W bits, with the operands a, b, c and e, and the result d. D is twice W.
SIGNED, UNSIGNED = ("s16", "s32", "s64"), ("u16", "u32", "u64")
NUMBERS, BITS = SIGNED + UNSIGNED, ("b16", "b32", "b64")
LONG = ("s32", "u32", "s64", "u64")
CARRY_IN, CARRY_OUT = "add.cc.u32 %e32, %e32, 0x80000000; ", "; addc.u32 %carry, 0, 0"
TEMPLATES = [
    *((f"{op}.T %dW, %aW, %bW", NUMBERS) for op in ("add", "sub", "mul.lo", "mul.hi", "div", "rem", "min", "max")),
    *((f"{op}.T %dW, %aW, {number}", LONG) for op in ("mul.lo", "mul.hi", "div", "rem") for number in (8, 10)),
    *((f"{op}.T %dW, %aW, %bW, %cW", NUMBERS) for op in ("mad.lo", "mad.hi")),
    ("mul.wide.T %dD, %aW, %bW", ("s16", "u16", "s32", "u32")),
    ("mad.wide.T %dD, %aW, %bW, %cD", ("s16", "u16", "s32", "u32")),
    *((f"{op}.cc.T %dW, %aW, %bW{CARRY_OUT}", LONG) for op in ("add", "sub")),
    *((f"{CARRY_IN}{op}.T %dW, %aW, %bW{CARRY_OUT}", LONG) for op in ("addc", "subc", "addc.cc", "subc.cc")),
    *((f"{CARRY_IN}{op}.T %dW, %aW, %bW, %cW{CARRY_OUT}", LONG) for op in ("mad.lo.cc", "madc.hi", "madc.lo.cc")),
    *((f"{op}.T %dW, %aW", SIGNED) for op in ("abs", "neg")),
    *((f"{op}.T %dW, %aW", BITS) for op in ("not", "cnot")),
    *((f"{op}.T %dW, %aW, {other}", BITS) for op in ("and", "or", "xor") for other in ("%bW", "0xff0", "-1")),
    *((f"{op}.pred %dp, %ap, %bp", ("b32",)) for op in ("and", "or", "xor")),
    *((f"shl.T %dW, %aW, {count}", BITS) for count in ("%b32", 5)),
    *((f"shr.T %dW, %aW, {count}", NUMBERS) for count in ("%b32", 5, 70)),
    ("xor.b32 %c32, %a32, %b32; shr.T %d32, %c32, 31", ("s32", "u32")),
    *((f"shf.{side}.{mode}.T %dW, %aW, %bW, %cW", ("b32",)) for side in "lr" for mode in ("clamp", "wrap")),
    *((f"{op}.T %d32, %aW", ("b32", "b64")) for op in ("popc", "clz")),
    *((f"{op}.T %d32, %aW", LONG) for op in ("bfind", "bfind.shiftamt")),
    ("brev.T %dW, %aW", ("b32", "b64")),
    ("bfe.T %dW, %aW, %b32, %c32", LONG),
    ("bfi.T %dW, %aW, %bW, %c32, %e32", ("b32", "b64")),
    *((f"bmsk.{mode}.T %dW, %aW, %bW", ("b32",)) for mode in ("clamp", "wrap")),
    ("prmt.T %dW, %aW, %bW, %cW", ("b32",)),
    *((f"setp.{relation}.T %dp, %aW, %bW", NUMBERS) for relation in ("eq", "ne", "lt", "le", "gt", "ge")),
    *((f"setp.{relation}.T %dp, %aW, %bW", ("u32",)) for relation in ("lo", "ls", "hi", "hs")),
    *((f"setp.lt.{joined}.T %dp, %aW, %bW, !%cp", ("s32",)) for joined in ("and", "or", "xor")),
    ("selp.T %dW, %aW, %bW, %cp", BITS),
    *((f"cvt.T.{source} %dW, %a{max(int(source[1:]), 16)}", NUMBERS) for source in (*NUMBERS, "s8", "u8")),
    ("cvt.T.s32 %d32, %a32", ("s8", "u8", "s16")),
    ("mov.T %d64, {%a32, %b32}", ("b64",)),
    ("mov.T {%c32, %d32}, %a64", ("b64",)),
    ("cvt.rn.f32.T %d32, %aW", LONG),
    ("cvt.rzi.T.f32 %dW, %a32", LONG),
    ("mul.rn.T %d32, %a32, %b32", ("f32",)),
]
FORMS = [
    template.replace("T", name).replace("W", name[1:]).replace("D", str(2 * int(name[1:])))
    for template, names in TEMPLATES
    for name in names
]
REGISTERS = (("b16", 16), ("b32", 32), ("b64", 64), ("pred", "p"))
RESULT, CARRY = 32, 40  # after the four operands
NAMES = {RESULT: 50, CARRY: 51}  # of the variables that stand for them


def body(form):
    lines = [f".reg .{kind} %a{size}, %b{size}, %c{size}, %e{size}, %d{size};" for kind, size in REGISTERS]
    lines += [".reg .b32 %carry;", "mov.b32 %carry, 0;"]
    for index, name in enumerate("abce"):
        lines += [f"ld.u{width} %{name}{width}, [%out+{8 * index}];" for width in (16, 32, 64)]
        lines.append(f"setp.lt.s16 %{name}p, %{name}16, 0;")
    size = re.search(r"%d(\w+)", form)[1]
    widen = "selp.b64 %d64, 1, 0, %dp;" if size == "p" else "" if size == "64" else f"cvt.u64.u{size} %d64, %d{size};"
    return "\n".join([*lines, f"{form};", widen, f"st.u64 [%out+{RESULT}], %d64;", f"st.u32 [%out+{CARRY}], %carry;"])


def translate(form):
    """Its result and its carry by their offsets, and the condition under which it promises neither."""
    text = f".func f(.param .b64 p)\n{{\n.reg .b64 %out;\nld.param.u64 %out, [p];\n{body(form)}\nret;\n}}\n"
    memory = Memory(Globals("").image)
    base = memory.allocate(Region(48, lambda at: terms.variable(at // 8, 64) if at < RESULT else terms.const(0, 64)))
    executor = Executor(Module(text).functions, memory, lambda _: True)
    state, _ = executor.run("f", terms.const(base, 64))
    return {at: memory.word(state.words, base + at) for at in NAMES}, executor.is_undefined


def operand(draw):
    boundary = (1 << draw.choice((0, 7, 15, 16, 31, 32, 63, 64))) + draw.choice((-1, 0, 1))
    ordinary_float = draw.randrange(0x3F000000, 0x60000000) | draw.getrandbits(1) << 31
    return draw.choice((boundary, -boundary, draw.randrange(70), draw.getrandbits(64), ordinary_float)) % 2**64


@pytest.fixture(scope="module")
def emulator(driver):
    with contextlib.closing(Runner(driver.emulator)) as runner:
        yield runner


def execute(emulator, form, operands):
    """The value of each variable."""
    stores = "".join(f"st.u64 [%out+{8 * index}], {value:#x};\n" for index, value in enumerate(operands))
    ended = emulating.run(emulator, stores + body(form))
    assert ended.ending == "finished", ended
    results = {name: ended.words[at // 4] | ended.words[at // 4 + 1] << 32 for at, name in NAMES.items()}
    return dict(enumerate(operands)) | results


def test_every_instruction_that_the_prover_knows_is_tried():
    assert {opcode for form in FORMS for opcode in re.findall(r"(?:^|; )(\w+)\.", form)} >= OPCODES


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("cases", [6, pytest.param(24, marks=pytest.mark.slow)])
def test_the_translation_agrees_with_the_emulator(emulator, form, cases):
    results, is_undefined = translate(form)
    agrees = terms.all_of(terms.equal(results[at], terms.variable(name, 64)) for at, name in NAMES.items())
    exact = z3.And(z3.parse_smt2_string(bitvectors.encode(agrees)))
    relaxed = z3.SimpleSolver()
    relaxed.from_string(linear.encode(agrees))
    draw = random.Random(form)
    for case in range(cases):
        operands = [operand(draw) for _ in range(4)]
        if holds_at(is_undefined, dict(enumerate(operands))):
            continue
        values = execute(emulator, form, operands)
        if "f32" not in form:  # which terms do not fold
            assert holds_at(agrees, values), values
        pairs = [(z3.BitVec(f"v{name}", 64), z3.BitVecVal(value, 64)) for name, value in values.items()]
        assert z3.is_true(z3.simplify(z3.substitute(exact, *pairs))), values
        # This one may allow too much, but must never rule out what really happens.
        if case % 3 == 0:
            assert relaxed.check(*(z3.Int(f"v{name}") == value for name, value in values.items())) == z3.sat, values
