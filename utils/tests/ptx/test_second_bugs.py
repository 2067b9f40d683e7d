"""A known defect excuses exactly itself: another bug in the same form makes that form's own test fail."""

import re
from collections import Counter
from random import Random

import pytest

from cccl_conform.engine.session import Session
from cccl_conform.implementations.header_text import read_header
from cccl_conform.model.kinds import Code
from cccl_conform.model.settings import Settings
from cccl_conform.ptx.mnemonics import canonical
from cccl_conform.tools.mutation import copies, population
from cccl_conform.tools.mutation.asm import find_statements
from cccl_conform.tools.mutation.mutant import CODE_KINDS
from driving import ROOT
from emitting import judge_and_keep_ptx

FAILS = "fail"
EXCUSED = "are excused"
# These are no second bugs that a user of the form could meet.
UNSEEN = "change nothing that a form with a known defect emits"
SYNONYM = "spell the same instruction in another way"
REPAIRS = "repair the known defect"
BY_CODES = {frozenset(): UNSEEN, frozenset({Code.FAIL}): FAILS, frozenset({Code.XPASS}): REPAIRS}

TMEM_A = "tcgen05_mma_block_scale_vec_1x_tmem_a"


def test_swapped_scales_are_not_excused_by_the_defect_of_another_operand(judge, copy_cccl):
    test = f"test/ptx/tcgen05_mma/{TMEM_A}.mxf8f6f4.cta_group_1.compile.pass.cpp"
    [before] = judge(test, modes="nvrtc").values()
    swapped = copy_cccl().replace("cuda/__ptx/instructions/generated/tcgen05_mma.h", "[%4], [%5]", "[%5], [%4]")
    [after] = judge(test, modes="nvrtc", impl=swapped).values()

    assert (before.code, after.code) == (Code.XFAIL, Code.FAIL)
    new = [(each.summary, each.expected, each.seen) for each in after.failures if not each.known]
    assert ("probe: operand 5 is wrong", "[scale_a]", "[scale_b]") in new
    assert ("probe: operand 6 is wrong", "[scale_b]", "[scale_a]") in new


def code_of(probes):
    """Without the numbers that depend on a test's neighbours in its translation unit."""
    return [re.sub(r"_Z\w+|BB\d+|depot\d+", "", each.text) for each in probes]


def statement_mutants(root, reach, families):
    """Each mutant of an asm statement, with the statement."""
    statements = {}
    for mutant in population.derive(root, reach, 1, lambda family: family.startswith(families), CODE_KINDS):
        if mutant.header not in statements:
            header = read_header(root, mutant.header)
            found = (each for definition in header.definitions for each in find_statements(header, definition))
            statements[mutant.header] = {(start, end): asm for start, end, asm in found}
        if asm := statements[mutant.header].get((mutant.edit.start, mutant.edit.end)):
            yield mutant, asm


def seed_second_bugs(driver, impl, root, families, most_copies):
    """The fate of each mutant that was tried, or that needs no try."""
    with Session.open(Settings.from_params(driver.params(impl=impl, modes="nvrtc"))) as session:
        copies.copy_headers(session.implementation, root)
        reach = population.Reach.of(session)
        listed = {test for defect in session.expectations.defects if not defect.targets for test in defect.tests}
    paths = [ROOT / test for test in sorted(listed) if ".compile." in test and test.split("/")[2].startswith(families)]
    outcomes, emitted = judge_and_keep_ptx(driver, paths, impl=root)
    assert Code.FAIL not in {outcome.code for outcome in outcomes.values()}
    calls = {str(path): set(re.findall(r"ptx::(\w+)", path.read_text())) for path in paths}
    calls = {path: names for path, names in calls.items() if outcomes[path].code is Code.XFAIL}
    words = {path: {word for each in emitted.get(path, ()) for word in re.split(r"[\s;]", each.text)} for path in calls}

    fates, rounds = {}, []
    mutants = list(statement_mutants(root, reach, families))
    for mutant, asm in Random(1).sample(mutants, len(mutants)):
        users = [path for path, names in calls.items() if names & mutant.names]
        tests = {path for path in users if asm.mnemonic in words[path]}
        other = mutant.edit.statements[1].mnemonic if mutant.edit.statements else asm.mnemonic
        if users and not tests:
            fates[mutant] = UNSEEN
        elif tests and other != asm.mnemonic and canonical(other) == canonical(asm.mnemonic):
            fates[mutant] = SYNONYM
        elif tests:
            # Mutants share a copy if they share no test.
            free = (each for each in rounds if all(map(tests.isdisjoint, each.values())))
            if (shared := next(free, None)) is None:
                rounds.append(shared := {})
            shared[mutant] = tests
    for shared in rounds[:most_copies]:
        with copies.applied(root, shared):
            after, changed = judge_and_keep_ptx(driver, [*map(ROOT.joinpath, set().union(*shared.values()))], impl=root)
        for mutant, tests in shared.items():
            codes = {after[path].code for path in tests if code_of(changed.get(path, ())) != code_of(emitted[path])}
            fates[mutant] = BY_CODES.get(frozenset(codes), EXCUSED)
    return fates


def assert_none_is_excused(fates, fewest):
    counts = Counter(fates.values())
    print(", ".join(f"{count} {fate}" for fate, count in counts.items()))
    print("those that fail:", dict(Counter(mutant.family for mutant, fate in fates.items() if fate == FAILS)))
    assert not [f"{mutant.id}: {mutant.change}" for mutant, fate in fates.items() if fate == EXCUSED]
    assert counts[FAILS] >= fewest


@pytest.mark.slow
def test_a_sample_of_second_bugs_is_not_excused(driver, toolkit, tmp_path):
    fates = seed_second_bugs(driver, toolkit.cccl, tmp_path, ("shr", "cp_async_mbarrier"), most_copies=5)
    assert_none_is_excused(fates, fewest=4)


@pytest.mark.slow
@pytest.mark.parametrize("version", ["3.0.1", "3.2.0"])
def test_no_second_bug_is_excused(driver, release, tmp_path, version):
    assert_none_is_excused(seed_second_bugs(driver, release(version), tmp_path, ("",), most_copies=8), fewest=100)
