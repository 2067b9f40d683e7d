"""What the x86-64 instructions do that compilers emit for integer functions. Any other is refused."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from cccl_conform.ptx.proof import terms
from cccl_conform.ptx.proof.instructions import division, top_bit
from cccl_conform.ptx.proof.terms import FALSE, Term, below, binary, concat, const, equal, extract, ite, resize
from cccl_conform.tools.mutation.equivalence.x86_machine import ACCUMULATOR, EXTENSION, Machine, Unfollowable, width_of

_WIDTHS = {"b": 8, "w": 16, "l": 32, "q": 64}
_SIZED = re.compile(r"(\w+)([bwlq])")
_EXTENDING = re.compile(r"mov([sz])([bwl])([wlq])")
_WIDENING = {"cbtw": 8, "cwtl": 16, "cltq": 32}
_SPREADING = {"cwtd": 16, "cltd": 32, "cqto": 64}
_SHIFTS = {"sal": "shl", "shl": "shl", "shr": "lshr", "sar": "ashr"}
_MOST_WORDS_MOVED = 256


def _is_negative(value: Term) -> Term:
    return below(value, 0, True)


def _sign_of(value: Term) -> Term:
    return binary("ashr", value, value.width - 1)


def _add(machine: Machine, name: str, width: int, source: str, target: str) -> None:
    a, b, subtracts = machine.read(target, width), machine.read(source, width), name in ("sub", "sbb", "cmp")
    carried = machine.holds("c") if name in ("adc", "sbb") else FALSE
    one = terms.from_condition(carried, width)
    if subtracts:
        result = a - b - one
        carry, is_less = (below(a, b, is_signed) | (carried & equal(a, b)) for is_signed in (False, True))
        zero, overflow = equal(a, b + one), is_less ^ _is_negative(result)
    else:
        result = a + b + one
        carry, zero = below(result, a) | (carried & equal(result, a)), equal(result, 0)
        overflow = (_is_negative(a) ^ _is_negative(result)) & (_is_negative(b) ^ _is_negative(result))
    machine.set_flags(c=carry, z=zero, s=_is_negative(result), o=overflow)
    if name != "cmp":
        machine.write(target, result)


def _logical(machine: Machine, name: str, width: int, source: str, target: str) -> None:
    result = binary(name.replace("test", "and"), machine.read(target, width), machine.read(source, width))
    machine.set_flags(c=FALSE, z=equal(result, 0), s=_is_negative(result), o=FALSE)
    if name != "test":
        machine.write(target, result)


def _negate(machine: Machine, _: str, width: int, target: str) -> None:
    value = machine.read(target, width)
    result, zero = const(0, width) - value, equal(value, 0)
    machine.set_flags(c=~zero, z=zero, s=_is_negative(result), o=equal(value, 1 << width - 1))
    machine.write(target, result)


def _count(machine: Machine, operand: str, width: int) -> Term:
    return resize(machine.read(operand, 8) & (63 if width == 64 else 31), width)


def _shift(machine: Machine, name: str, width: int, *operands: str) -> None:
    count = _count(machine, operands[0] if len(operands) == 2 else "$1", width)
    result = binary(_SHIFTS[name], machine.read(operands[-1], width), count)
    # A count of zero would leave the flags as they were.
    machine.set_flags(**({"z": equal(result, 0), "s": _is_negative(result)} if count.value else {}))
    machine.write(operands[-1], result)


def _double_shift(machine: Machine, name: str, width: int, *operands: str) -> None:
    count, source, target = ("%cl", *operands)[-3:]
    if width < 32:
        raise Unfollowable(f"{name} of {width} bits")
    bits, a, b = resize(_count(machine, count, width), 2 * width), *(machine.read(x, width) for x in (target, source))
    machine.set_flags()
    machine.write(
        target, extract(concat(a, b) << bits, width, width) if name == "shld" else resize(concat(b, a) >> bits, width)
    )


def _multiply(machine: Machine, name: str, width: int, *operands: str) -> None:
    is_signed = name == "imul"
    a, b = (machine.read(each, width) for each in (*operands, ACCUMULATOR[width])[:2])
    whole = resize(a, 2 * width, is_signed) * resize(b, 2 * width, is_signed)
    overflow = ~equal(whole, resize(resize(whole, width), 2 * width, is_signed))
    machine.set_flags(c=overflow, o=overflow)
    if len(operands) > 1:
        machine.write(operands[-1], a * b)
    elif width == 8:
        machine.write("%ax", whole)
    else:
        machine.write(ACCUMULATOR[width], a * b)
        machine.write(EXTENSION[width], extract(whole, width, width))


def _divide(machine: Machine, name: str, width: int, source: str) -> None:
    is_signed = name == "idiv"
    a, b = machine.read(ACCUMULATOR[width], width), machine.read(source, width)
    high = extract(machine.read("%ax", 16), 8, 8) if width == 8 else machine.read(EXTENSION[width], width)
    if high is not (_sign_of(a) if is_signed else const(0, width)):
        raise Unfollowable("a dividend that is wider than its divisor")
    quotient, remainder, faults = division(a, b, is_signed)
    machine.faults |= faults
    machine.set_flags()
    if width == 8:
        machine.write("%ax", concat(remainder, quotient))
    else:
        machine.write(ACCUMULATOR[width], quotient)
        machine.write(EXTENSION[width], remainder)


def _scan(machine: Machine, _: str, width: int, source: str, target: str) -> None:
    """For zero, processors leave the target alone."""
    value, old = machine.read(source, width), machine.read(target, 64)
    found = resize(top_bit(value), 64) if width > 16 else concat(extract(old, 16, 48), resize(top_bit(value), 16))
    machine.set_flags(z=equal(value, 0))
    machine.write(target, ite(equal(value, 0), old, found))


def _flip_bit(machine: Machine, _: str, width: int, position: str, target: str) -> None:
    bit = const(1, width_of(target)) << (machine.read(position, width) & width - 1)
    value = machine.read(target, width)
    machine.set_flags(c=~equal(value & bit, 0))
    machine.write(target, value ^ bit)


def _push(machine: Machine, _: str, width: int, source: str) -> None:
    machine.write(f"-{width // 8}(%rsp)", machine.read(source, width))
    machine.write("%rsp", machine.read("%rsp", 64) - width // 8)


def _pop(machine: Machine, _: str, width: int, target: str) -> None:
    value = machine.read("(%rsp)", width)
    machine.write("%rsp", machine.read("%rsp", 64) + width // 8)
    machine.write(target, value)


def _move(machine: Machine, _: str, width: int, source: str, target: str) -> None:
    value = machine.read(source, width)
    machine.write(target, resize(value, 128) if target.startswith("%xmm") else value)


def _move_words(machine: Machine) -> None:
    count = machine.read("%rcx", 64).value
    if count is None or count > _MOST_WORDS_MOVED:
        raise Unfollowable("a copy of unknown length")
    for offset in range(0, 8 * count, 8):
        machine.write(f"{offset}(%rdi)", machine.read(f"{offset}(%rsi)", 64))
    for pointer in ("%rsi", "%rdi"):
        machine.write(pointer, machine.read(pointer, 64) + 8 * count)
    machine.write("%rcx", const(0, 64))


def _truncated(bits: Term) -> Term:
    """What is no number, or out of range, gives the least integer. No float is the greatest one."""
    nearest = terms.floating("to_signed", 32, bits)
    is_invalid = equal(nearest, 0x7FFFFFFF) | ~below(bits & 0x7FFFFFFF, 0x7F800000)
    return ite(is_invalid, const(1 << 31, 32), nearest)


# By the mnemonic without its suffix. Each takes the machine, that name, the suffix's width and the operands.
_SIZED_INSTRUCTIONS: dict[str, Callable[..., None]] = {
    **dict.fromkeys(("add", "adc", "sub", "sbb", "cmp"), _add),
    **dict.fromkeys(("and", "or", "xor", "test"), _logical),
    **dict.fromkeys(_SHIFTS, _shift),
    **dict.fromkeys(("shld", "shrd"), _double_shift),
    **dict.fromkeys(("mul", "imul"), _multiply),
    **dict.fromkeys(("div", "idiv"), _divide),
    **dict.fromkeys(("mov", "movabs"), _move),
    "neg": _negate,
    "not": lambda machine, _, width, target: machine.write(target, ~machine.read(target, width)),
    "lea": lambda machine, _, width, source, target: machine.write(target, resize(machine.address(source), width)),
    "bsr": _scan,
    "btc": _flip_bit,
    "push": _push,
    "pop": _pop,
}
# Each with the width that it works on, and what it makes of its source and its target.
_OF_VECTORS: dict[str, tuple[int, Callable[[Term, Term], Term]]] = {
    **dict.fromkeys(("movaps", "movups", "movdqa", "movdqu"), (128, lambda source, _: source)),
    "pxor": (128, lambda source, target: source ^ target),
    "cvtsi2ssl": (32, lambda source, _: terms.floating("from_signed", 32, source)),
    "mulss": (32, lambda source, target: terms.floating("fmul", 32, target, source)),
    "cvttss2sil": (32, lambda source, _: _truncated(source)),
}


def execute(machine: Machine, mnemonic: str, operands: Sequence[str]) -> None:
    """Any instruction that does not change the flow of control."""
    sized = _SIZED.fullmatch(mnemonic)
    if mnemonic in _OF_VECTORS:
        width, result = _OF_VECTORS[mnemonic]
        machine.write(operands[1], result(*(machine.read(each, width) for each in operands)))
    elif width := _WIDENING.get(mnemonic, 0):
        machine.write(ACCUMULATOR[2 * width], resize(machine.read(ACCUMULATOR[width], width), 2 * width, True))
    elif width := _SPREADING.get(mnemonic, 0):
        machine.write(EXTENSION[width], _sign_of(machine.read(ACCUMULATOR[width], width)))
    elif extending := _EXTENDING.fullmatch(mnemonic):
        value = machine.read(operands[0], _WIDTHS[extending[2]])
        machine.write(operands[1], resize(value, _WIDTHS[extending[3]], extending[1] == "s"))
    elif mnemonic.startswith("set"):
        machine.write(operands[0], terms.from_condition(machine.holds(mnemonic[3:]), 8))
    elif mnemonic.startswith("cmov"):
        source, target = (machine.read(each, width_of(operands[1])) for each in operands)
        machine.write(operands[1], ite(machine.holds(mnemonic[4:]), source, target))
    elif (mnemonic, *operands) == ("rep", "movsq"):
        _move_words(machine)
    elif sized and sized[1] in _SIZED_INSTRUCTIONS:
        _SIZED_INSTRUCTIONS[sized[1]](machine, sized[1], _WIDTHS[sized[2]], *operands)
    else:
        raise Unfollowable(f"the instruction {mnemonic}")
