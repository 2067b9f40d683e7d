"""Families of targets, as the PTX ISA's table of them has it."""

import pytest

from cccl_conform.model.targets import Target, TargetSet


@pytest.mark.parametrize(
    ("family", "members"),
    [
        ("sm_100f", "sm_100a sm_100f sm_103a sm_103f"),
        ("sm_103f", "sm_103a sm_103f"),
        ("sm_110f", "sm_101a sm_101f sm_110a sm_110f"),
        ("sm_101f", "sm_101a sm_101f sm_110a sm_110f"),
        ("sm_120f", "sm_120a sm_120f sm_121a sm_121f"),
    ],
)
def test_a_family_holds_its_own_targets(family, members):
    targets = [Target(number, suffix) for number in (100, 101, 103, 110, 120, 121) for suffix in ("", "a", "f")]
    assert [str(target) for target in targets if target in TargetSet.parse(family)] == members.split()


def test_code_runs_only_within_its_family():
    assert Target(100, "f").runs_on(Target(103))
    assert not Target(100, "f").runs_on(Target(101)) and not Target(101).runs_on(Target(103))
