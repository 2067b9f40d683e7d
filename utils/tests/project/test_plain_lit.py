"""lit's own --timeout, and how utils/check finds the Pythons that it tries plain lit on."""

import subprocess
import sys

import pytest

from devtools import check, plain_lit
from driving import write_files, write_suite, write_tiny_cccl

# Each includes the next twice, so no compiler ever finishes.
ENDLESS = {f"{n}.h": f'#include "{n + 1}.h"\n' * 2 if n < 40 else "\n" for n in range(41)}


@pytest.mark.parametrize("release", [pytest.param("oldest, without psutil", marks=pytest.mark.slow), "installed"])
def test_lits_timeout_ends_a_compilation(tmp_path, release):
    if release == "installed":
        pytest.importorskip("psutil")
        lit = [sys.executable, "-c", "import lit.main; lit.main.main()"]
    else:
        setup = plain_lit.Setup("{}.{}".format(*sys.version_info), plain_lit.OLDEST_LIT)
        try:
            lit = [plain_lit.make_environment(setup, tmp_path / "environment")]
        except plain_lit.Unavailable as lack:
            pytest.skip(str(lack))
    tests = write_suite(tmp_path / "tests", {**ENDLESS, "endless.compile.pass.cpp": '#include "0.h"\n'})
    params = [f"-Dimpl={write_tiny_cccl(tmp_path / 'cccl')}", "-Dmodes=host", "-Dcache=none"]
    done = subprocess.run([*lit, "-v", "--timeout=1", *params, tests], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "")
    assert "TIMEOUT: " in done.stdout and " 1 s" in done.stdout


def test_a_shim_that_leads_nowhere_is_passed_over(tmp_path, monkeypatch):
    write_files(tmp_path, {"shims/python3.99": "#!/bin/sh\nexit 127\n", "bin/python3.99": "#!/bin/sh\n"})
    for program in tmp_path.glob("*/python3.99"):
        program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}/shims:{tmp_path}/bin")
    assert plain_lit.find_python("3.99") == f"{tmp_path}/bin/python3.99"


def test_a_python_that_is_not_there_is_skipped_with_the_reason(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(plain_lit, "SETUPS", [plain_lit.Setup("3.99", "lit")])
    assert check.run_plain_lit(check.Options(1, False, [], tmp_path)) == check.Tally(0, 0, "1 skipped")
    assert "skipped: there is no python3.99" in capsys.readouterr().out
