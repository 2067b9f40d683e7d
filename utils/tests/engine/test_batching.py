"""Batching changes no verdict of the real suite. test_engine_verdicts.py shows the same for tests that are wrong."""

import os
import random
from collections import Counter

import pytest

from cccl_conform import cli
from cccl_conform.engine.discovery import discover
from cccl_conform.engine.planning import plan
from cccl_conform.engine.session import Session
from cccl_conform.model.settings import Settings
from driving import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def sample(driver):
    with Session.open(Settings.from_params(driver.params())) as session:
        batches = plan(session, discover(session, [ROOT / "test"]))
    built = sorted({case.path for batch in batches if batch.variants for case in batch.cases})
    return random.Random(1).sample(built, 300)


@pytest.fixture
def mutated(tmp_path):
    assert cli.main(["mutate", "--count=300", "--gpu=off", f"--keep={tmp_path / 'cccl'}"]) == 0
    return tmp_path / "cccl"


def verdicts(judge, sample, **params):
    outcomes = judge(*sample, workers=len(os.sched_getaffinity(0)), gpu="auto", **params)
    return {name: (each.code.value, sorted({f.kind for f in each.failures})) for name, each in outcomes.items()}


def compare(judge, sample, **params):
    batched = verdicts(judge, sample, **params)
    alone = verdicts(judge, sample, isolate=1, **params)
    assert not [f"{name}: {batched[name]}, but alone {alone[name]}" for name in batched if alone[name] != batched[name]]
    codes = Counter(code for code, _ in batched.values())
    print(dict(codes))
    return codes


def test_on_the_toolkits_cccl(judge, sample):
    codes = compare(judge, sample)
    assert codes["PASS"] >= 500
    assert not codes["FAIL"]


def test_on_a_mutated_copy(judge, sample, mutated):
    codes = compare(judge, sample, impl=mutated, expectations="none")
    assert codes["FAIL"] >= 20
    assert codes["PASS"] >= 100
