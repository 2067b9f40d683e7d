"""The terms for each x86-64 instruction agree with the processor."""

import ctypes
import itertools
import platform
import random
import subprocess

import pytest

from cccl_conform.ptx.proof.memory import Memory, Region
from cccl_conform.ptx.proof.solving import Impossible, Solver, holds_at, value_at
from cccl_conform.ptx.proof.terms import const, equal, variable
from cccl_conform.tools.mutation.equivalence.programs import HostProgram
from cccl_conform.tools.mutation.equivalence.x86_machine import Unfollowable

pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="it runs x86-64 code")

# A, C and D stand for the parts of rax, rcx and rdx that suit the suffix S. Each form names the conditions it defines.
PARTS = {"b": "%{}l", "w": "%{}x", "l": "%e{}x", "q": "%r{}x"}
ALL = "o no c nc b nb ae e ne be a s ns l ge le g"
TEMPLATES = [
    *((f"{op}S C, A", "bwlq", ALL) for op in ("add", "adc", "sub", "sbb", "cmp", "and", "or", "xor", "test")),
    *((text, "bwlq", ALL) for text in ("negS A", "notS A", "sbbS A, A", "addS $-3, A", "movS C, A", "movS 8(%r8), A")),
    *((f"{op}S %cl, A", "bwlq", "") for op in ("sal", "shr", "sar")),
    *((f"{op}S {count}A", "bwlq", "e s") for op in ("sal", "shr", "sar") for count in ("", "$5, ")),
    *((f"{op}S {count}D, A", "lq", "") for op in ("shld", "shrd") for count in ("", "%cl, ", "$7, ")),
    *((f"{op}S C", "bwlq", "o c") for op in ("mul", "imul")),
    *((f"imulS {factor}C, A", "wlq", "o c") for factor in ("", "$-77, ")),
    ("xorl %edx, %edx; divS C", "wlq", ""),
    *((text, "l", "") for text in ("movzbl %al, %eax; divb %cl", "cbtw; idivb %cl", "cwtd; idivw %cx")),
    *((text, "l", "") for text in ("cltd; idivl %ecx", "cqto; idivq %rcx", "cwtl", "cltq", "movslq %ecx, %rax")),
    *((f"mov{kind}bS %cl, A", "wlq", "") for kind in "sz"),
    *((f"mov{kind}wS %cx, A", "lq", "") for kind in "sz"),
    ("bsrS C, A", "wlq", "e"),
    ("btcS C, A", "lq", "c"),
    ("leaS -9(%rax,%rcx,4), A", "lq", ALL),
    ("leaS 0(,%rcx,8), A", "lq", ""),
    ("movabsq $-81985529216486896, %rax", "q", ""),
    ("cmovl C, A", "wlq", ""),
    ("jbe .Lnext; notq %rax; .Lnext:", "q", ""),
    ("pushq %rcx; pushq %rax; popq %rcx; popq %rax", "q", ""),
    ("movdqu (%r8), %xmm0; movdqu 8(%r8), %xmm1; pxor %xmm1, %xmm0; movups %xmm0, 32(%r8)", "q", ""),
    ("movq %r8, %rsi; leaq 32(%r8), %rdi; movl $2, %ecx; rep movsq; subq %rsi, %rdi; movq %rdi, %rax", "q", ""),
    ("andl $1, %ecx; leaq .Ltable(%rip), %rax; movq (%rax,%rcx,8), %rax; addq 8+.Ltable(%rip), %rdx", "q", ""),
    ("movq %rax, %rdi; movq %rdx, %rsi; movq %rcx, %rdx; call __udivti3; movl $0, %ecx", "q", ""),
    ("movq %rax, %rdi; movq %rdx, %rsi; movq %rcx, %rdx; call __modti3; movl $0, %ecx", "q", ""),
    ("movq %rax, %rdi; call __popcountdi2; movl %eax, %eax; movl $0, %ecx; movl $0, %edx", "q", ""),
]
FORMS = [
    (text.translate({ord("S"): suffix} | {ord(x): PARTS[suffix].format(x.lower()) for x in "ACD"}), conditions)
    for text, suffixes, conditions in TEMPLATES
    for suffix in suffixes
]
FLOATS = "cvtsi2ssl %eax, %xmm0; mulss 8(%r8), %xmm0; cvttss2sil %xmm0, %eax"
WORDS = 9  # three operands, three words for results in memory, and the flags
EDGES = [0, 1, 2, 31, 32, 64, *(2**bits - less for bits in (7, 8, 15, 16, 31, 32, 63, 64) for less in (1, 2))]
EDGES += [2**bits for bits in (7, 15, 31, 63)]


def function(number, text, conditions):
    lines = ["pushq %rdi", "movq %rdi, %r8", "movq (%r8), %rax", "movq 8(%r8), %rcx", "movq 16(%r8), %rdx"]
    lines += ["cmpq %rdx, %rax", *text.replace(".Lnext", f".L{number}").split("; "), "popq %r8"]
    lines += [f"set{each} {48 + index}(%r8)" for index, each in enumerate(conditions.split())]
    lines += ["movq %rax, (%r8)", "movq %rcx, 8(%r8)", "movq %rdx, 16(%r8)", "ret"]
    body = "".join(f"\t{line}\n" for line in lines)
    return f"\t.globl\tf{number}\n\t.type\tf{number}, @function\nf{number}:\n{body}\t.size\tf{number}, .-f{number}\n"


def follow(program, name):
    memory = Memory(program.image)
    base = memory.allocate(Region(8 * WORDS, lambda at: variable(at // 8, 64) if at < 24 else const(0, 64)))
    ending = program.run(name, memory, const(base, 64), itertools.count(100), None)
    return [memory.word(ending.words, base + 8 * index) for index in range(WORDS)], ending


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    directory = tmp_path_factory.mktemp("x86")
    text = "".join(function(number, *form) for number, form in enumerate([*FORMS, (FLOATS, "")]))
    text += '\t.data\n.Ltable:\n\t.quad\t-5\n\t.long\t7\n\t.zero\t3\n\t.byte\t1\n\t.section\t.note.GNU-stack,""\n'
    (directory / "forms.s").write_text(text)
    subprocess.run(["g++", "-shared", "forms.s", "-o", "forms.so"], cwd=directory, check=True)
    return HostProgram(text), ctypes.CDLL(str(directory / "forms.so"))


def test_each_form_gives_what_the_processor_does(built):
    program, library = built
    generator = random.Random(1)
    for number, (text, _) in enumerate(FORMS):
        results, ending = follow(program, f"f{number}")
        ran = 0
        for turn in range(60):
            inputs = [generator.choice(EDGES) if turn % 4 else generator.getrandbits(64) for _ in range(3)]
            values, words = dict(enumerate(inputs)), (ctypes.c_uint64 * WORDS)(*inputs)
            if not holds_at(ending.undefined, values):
                library[f"f{number}"](words)
                assert [value_at(each, values).value for each in results] == list(words), (text, inputs)
                ran += 1
        assert ran > 20, text


@pytest.mark.parametrize("factor", [0x3E9A209B, 0x4F000000, 0xCF000000, 0x7FC00000, 0x7F800000])
def test_floats_are_rounded_and_truncated_as_the_processor_does(built, factor):
    program, library = built
    results, _ = follow(program, f"f{len(FORMS)}")
    for number in (0, 1, 127, 2**24 + 1, 2**32 - 5):
        words = (ctypes.c_uint64 * WORDS)(number, factor)
        library[f"f{len(FORMS)}"](words)
        differs = ~equal(value_at(results[0], {0: number, 1: factor}), words[0])
        assert isinstance(Solver(lambda _, ask: ask()).solve(differs), Impossible), number


@pytest.mark.parametrize(
    "text",
    [
        "rolq %rax",
        "salq %cl, %rax; setc %al",
        "setp %al",
        "divq %rcx",
        "movb %ah, %al",
        "call malloc",
        "movq 4096(%r8), %rax",
        ".Lnext:; subq $1, %rax; jne .Lnext",
    ],
)
def test_what_is_not_modelled_is_refused(text):
    with pytest.raises(Unfollowable):
        follow(HostProgram(function(0, text, "")), "f0")
