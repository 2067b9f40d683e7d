"""Damaged PTX never crashes or hangs the emulator. The sanitizers turn any slip into a crash."""

import re
from collections import Counter
from random import Random

import pytest

from cccl_conform.backends.runner import RunnerError
from devtools.hardware import catalogue
from devtools.hardware.kernels import KERNEL

TOKEN = re.compile(r"[\w%$:]+|\s+|.")
ODD = ["", "0", "-1", "4294967296", "18446744073709551616", "0f7FC00000", "_", "%r99", '"', "/*", "\0", "\xff"]
ODD += ["{" * 5000, "(" * 5000, "[" * 5000, "-" * 5000, "<4000000000>", "[4000000000]"]


@pytest.fixture(scope="module")
def specimens():
    """One form for each set of opcodes, with short tables, so that most edits fall on code."""
    forms = {frozenset(each.partition(".")[0] for each in form.mnemonics): form for form in catalogue.all_forms()}
    short = re.compile(r"(operand\d+\[\d+\] = \{\d+)[^}]*")
    return [(short.sub(r"\1", form.ptx()), form.launch) for form in forms.values()]


def damage(ptx, vocabulary, random):
    tokens = TOKEN.findall(ptx)
    for _ in range(random.choice((1, 1, 2, 5))):
        at = random.randrange(len(tokens))
        if random.random() < 0.03:
            del tokens[at + 1 :]
        else:
            tokens[at] = random.choice(random.choice((ODD, tokens, tokens, vocabulary)))
    return "".join(tokens)


@pytest.mark.parametrize("count", [1500, pytest.param(40_000, marks=pytest.mark.slow)])
def test_damaged_ptx(emulator, specimens, count):
    random, endings = Random(count), Counter()
    vocabulary = sorted({token for ptx, _ in specimens for token in TOKEN.findall(ptx)})
    for _ in range(count):
        ptx, launch = random.choice(specimens)
        ptx = damage(ptx, vocabulary, random)
        try:
            emulator.ask("load", ptx)
            endings[emulator.ask("run", 20_000, KERNEL, 1, *launch, timeout=60)[0].decode()] += 1
        except RunnerError as error:
            if not str(error).startswith("the module has no"):
                pytest.fail(f"{error}\n{emulator.output}\n{ptx}")
    assert min(endings[each] for each in ("finished", "fault", "unknown")) > 0, endings
