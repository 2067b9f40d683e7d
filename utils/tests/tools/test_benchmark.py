"""The benchmark measures what it says. No test here depends on how long anything takes."""

import json
import re

import pytest

from cccl_conform import cli
from cccl_conform.backends.compilers.ptxas import DRAFT
from cccl_conform.base.errors import ConformError
from cccl_conform.engine.discovery import discover
from cccl_conform.engine.planning import plan
from cccl_conform.engine.session import Session
from cccl_conform.model.kinds import Mode
from cccl_conform.model.settings import Settings
from cccl_conform.tools.benchmark.conventional import Survey
from cccl_conform.tools.benchmark.measuring import Cost, measure_python
from cccl_conform.tools.benchmark.suite import LitRun, Suite
from driving import ROOT

TEST = "headers/cuda_ptx.compile.pass.cpp"
GRANDCHILD = "import time; block = bytearray(b'x') * 200_000_000\nwhile time.process_time() < 1: pass"


def test_a_cost_includes_what_the_command_started():
    cost = measure_python(f"import subprocess; subprocess.run([sys.executable, '-c', {GRANDCHILD!r}])", [])
    assert cost.cpu >= 0.95
    assert cost.worker_bytes >= 200_000_000


def test_a_run_that_could_not_judge_is_not_measured():
    with pytest.raises(ConformError, match="exit status 2: the cause"):
        measure_python("print('the cause'); sys.exit(2)", [])


@pytest.mark.slow
def test_it_shows_each_mode_beside_the_conventional_way(capsys):
    assert cli.main(["benchmark", "-j1", "--sample=1", "--cores=1", "--gpu=off", TEST]) == 0
    output = capsys.readouterr().out
    for run in ("cold", "nothing changed", "one test again", "cold, on 1 of the cores"):
        assert re.search(rf"^{run} +[\d. ]+ 0$", output, re.MULTILINE), output
    for mode in ("host", "device", "nvrtc"):
        assert re.search(rf"^{mode} +1 +[\d. ]+ 1 +[\d.]+ times cheaper$", output, re.MULTILINE), output
    assert re.search(r"^all modes: \d+ CPU s", output, re.MULTILINE), output


def test_rounds_each_start_cold_and_share_out_the_sample(capsys, monkeypatch):
    caches = []

    def run_lit(_suite, _paths, cache):
        caches.append(cache)
        return LitRun(Cost(1, 1, 1, 0), {"nvrtc": len(caches) / 1000})

    monkeypatch.setattr(Suite, "run_lit", run_lit)
    assert cli.main(["benchmark", "-j1", "--sample=2", "--rounds=3", "--modes=nvrtc", "--gpu=off", "ptx/bfind"]) == 0
    assert len(set(caches[:3])) == 3
    assert caches[3] in caches[:3]
    # The mean of 1, 2 and 3 ms. The sample is two tests of each kind: those that compile, fail and run.
    assert re.search(r"^nvrtc +\d+ +2\.0 +4\.0 +\d+ +6 ", capsys.readouterr().out, re.MULTILINE)


@pytest.mark.parametrize(
    ("flag", "says"), [("--cores=100000", "--cores must be from 1 to "), ("--rounds=0", "least 1")]
)
def test_an_impossible_number_is_refused(capsys, flag, says):
    assert cli.main(["benchmark", flag, TEST]) == 2
    assert says in capsys.readouterr().err


@pytest.mark.slow
def test_it_shows_what_the_emulator_did_and_that_a_second_run_does_nothing(capsys, driver, monkeypatch):
    runs, run_lit = [], Suite.run_lit
    monkeypatch.setattr(Suite, "run_lit", lambda *arguments: runs.append(run_lit(*arguments)) or runs[-1])
    flags = ["-j1", "--sample=0", "--modes=nvrtc", "--gpu=off", f"--emulator={driver.emulator}"]
    assert cli.main(["benchmark", *flags, "ceil_div/sweeps/32_bit.pass.cpp"]) == 0
    output = capsys.readouterr().out
    assert re.search(r"^emulator: [1-9]\d* million instructions, \d+ million a CPU second$", output, re.MULTILINE)
    assert re.search(r"^plain builds +\d+\.\d +[1-9]\d?%$", output, re.MULTILINE), output
    assert [bool(run.instructions) for run in runs] == [True, False, False]


def test_a_profile_has_a_line_for_each_batch(judge, tmp_path):
    outcomes = judge("test/ptx/exit/exit.compile.pass.cpp", modes="nvrtc", cache="none", profile=tmp_path / "profile")
    [batch] = map(json.loads, (tmp_path / "profile").read_text().splitlines())
    assert (batch["mode"], batch["results"]) == ("nvrtc", len(outcomes))
    assert batch["cpu"] > 0.02  # the runner is still alive, and its time counts


@pytest.mark.parametrize("mode", ["device", "nvrtc"])
def test_the_conventional_way_has_the_same_short_cuts(driver, monkeypatch, mode):
    jobs = []
    with Session.open(Settings.from_params(driver.params(modes=mode, emulate="auto"))) as session:
        compiler = type(session.toolchain.compilers[Mode(mode)])
        if not session.toolchain.compilers[Mode(mode)].builds_drafts:
            pytest.skip("this toolkit has no short cuts")
        real = compiler._compile
        monkeypatch.setattr(compiler, "_compile", lambda self, job, place: jobs.append(job) or real(self, job, place))
        survey = Survey(
            session, plan(session, discover(session, [ROOT / "test/ceil_div/values/two_by_uint_max.pass.cpp"])), 1
        )
        survey.measure(0, 1, 1)
        assert survey.baselines()[Mode(mode)].sampled == 1
    assert jobs
    for job in jobs:
        flags = " ".join(compiler.flags(job))
        assert "=sm_" not in flags or (job.quick_assembly and (mode == "nvrtc" or DRAFT in flags))
