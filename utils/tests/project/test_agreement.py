"""The comparison of a run on a GPU with one on the emulator."""

import pytest

from cccl_conform.base.errors import ConformError
from devtools.agreement import Agreement
from gating import outcome, results, wrong_value


def test_it_counts_what_the_gpu_executed_and_names_each_difference():
    on_gpu = results(
        *(outcome(f"shr/{name}", "PASS", executed=True) for name in ("same", "stricter", "unknown", "missing")),
        outcome("shr/known", "XFAIL", wrong_value(), executed=True),
        outcome("shr/host", "PASS", mode="host", executed=True),
        outcome("shr/probe", "PASS"),
    )
    on_emulator = results(
        outcome("shr/same", "EMULATED", emulated=True),
        outcome("shr/stricter", "FAIL", wrong_value(), emulated=True),
        outcome("shr/unknown", "COMPILED", reason="not run: pmevent"),
        outcome("shr/known", "XFAIL", wrong_value(), emulated=True),
    )
    missing, unknown, stricter, total = Agreement.of(on_gpu, on_emulator).lines()
    assert missing.endswith("it is missing") and unknown.endswith("COMPILED not run: pmevent")
    assert stricter.endswith("PASS for sm_90 on the GPU, FAIL for sm_90 on the emulator")
    assert total == "3 of the 5 results that the GPU executed were emulated (60.0%), 1 with another verdict"


def test_runs_that_cannot_be_compared_are_refused():
    emulated, executed = outcome("shr/a", "EMULATED", emulated=True), outcome("shr/a", "PASS", executed=True)
    with pytest.raises(ConformError, match="executed nothing on a GPU"):
        Agreement.of(results(emulated), results(executed))
    with pytest.raises(ConformError, match=r"3\.0\.1 and of cccl 3\.5\.0"):
        Agreement.of(results(executed), results(emulated, version="3.5.0"))
