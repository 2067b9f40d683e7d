"""The grounds and the harm of known defects."""

from collections import defaultdict

import pytest

from cccl_conform.base.documents import parse_toml
from cccl_conform.base.errors import ConformError
from cccl_conform.implementations.expectations import SHIPPED, Expectations
from cccl_conform.model.kinds import Grounds, Harm
from gating import outcome, wrong_instruction

ENTRY = """\
format = 2
[[defect]]
implementation = "cccl"
reason = "shr shifts zeros in"
fails_with = ["seen: shr.b64"]
tests = ["test/ptx/shr/shr.s64.compile.pass.cpp"]
"""


def load(keys):
    return Expectations.from_document(parse_toml(ENTRY + keys, "known.toml"))


def test_each_shipped_defect_has_one_grounds_and_one_harm():
    stated = defaultdict(set)
    for defect in Expectations.load(SHIPPED).defects:
        assert defect.grounds, f"give `grounds` to {defect.reason!r}"
        assert defect.harm, f"give `harm` to {defect.reason!r}"
        stated[defect.reason].add((defect.grounds, defect.harm))
    assert [reason for reason, pairs in stated.items() if len(pairs) > 1] == []


@pytest.mark.parametrize(
    ("keys", "expected"),
    [("", (Grounds.DOCUMENTED, None)), ('grounds = "suite"\nharm = "crash"', (Grounds.SUITE, Harm.CRASH))],
)
def test_they_reach_only_the_failure_that_the_entry_covers(keys, expected):
    failures = [wrong_instruction("shr.s64", seen, grounds=Grounds.DOCUMENTED) for seen in ("shr.b64", "shl.b64")]
    covered, other = load(keys).apply(outcome("shr/shr.s64", "FAIL", *failures)).failures
    assert (covered.grounds, covered.harm) == expected
    assert (other.grounds, other.harm) == (Grounds.DOCUMENTED, None)


@pytest.mark.parametrize("keys", ['grounds = "documentd"', 'harm = "bad"', 'harm = ""', "grounds = 1"])
def test_another_word_is_refused(keys):
    with pytest.raises(ConformError, match=keys.split()[0]):
        load(keys)
