"""The emulator gives the answers that a GPU gave, for every instruction and modifier that it knows."""

import re
from collections import defaultdict
from dataclasses import replace

import pytest

from devtools.hardware import catalogue
from devtools.hardware.comparing import differences, emulate
from devtools.hardware.record import Record

AGAIN = "make the record again: see docs/contributing/emulator.md"


@pytest.fixture(scope="module")
def forms():
    return {form.name: form for form in catalogue.all_forms()}


@pytest.fixture(scope="module")
def answers():
    return Record.read().answers


def test_the_record_answers_these_very_forms(forms, answers):
    asked = {name: form.question for name, form in forms.items()}
    assert {name: answer.question for name, answer in answers.items()} == asked, AGAIN


@pytest.mark.parametrize("group", catalogue.GROUPS, ids=lambda group: group.__name__.rpartition(".")[2])
def test_the_answers_agree(emulator, answers, group):
    first = {
        form.name: next(differences(form, answers[form.name], emulate(emulator, form)), "")
        for form in group.all_forms()
    }
    assert first
    assert {name: difference for name, difference in first.items() if difference} == {}


def test_every_instruction_and_modifier_has_a_form(emulator, forms):
    tried = defaultdict(set)
    for form in forms.values():
        for mnemonic in (*form.mnemonics, *re.findall(r"%[a-z][\w.]*|WARP_SZ", form.code)):
            opcode, *modifiers = mnemonic.split(".")
            tried[opcode] |= {opcode, *modifiers}
    known = [line.decode().split() for line in emulator.ask("instructions")]
    assert {"add", "mbarrier", "%tid"} <= {words[0] for words in known}
    assert [f"{words[0]}: {word}" for words in known for word in words if word not in tried[words[0]]] == []


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("shr.s32", "shr.u32"),
        ("fma.rz.f32", "fma.rm.f32"),
        ("rcp.approx.f32", "rsqrt.approx.f32"),
        ("shfl.sync.up.b32", "shfl.sync.down.b32"),
        ("atom.global.min.s32", "atom.global.min.u32"),
    ],
)
def test_a_wrong_instruction_would_differ(emulator, forms, answers, name, other):
    wrong = replace(forms[name], code=forms[name].code.replace(name, other))
    assert "the GPU gave" in next(differences(wrong, answers[name], emulate(emulator, wrong)))
