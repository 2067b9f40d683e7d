"""The tests of the integer functions fail on real defects and planted ones, with no GPU."""

import re
import subprocess

import pytest

from driving import ROOT


@pytest.fixture
def failures(driver):
    """The text of the one result, which must be a failure."""

    def run(test, impl, mode):
        params = {"impl": impl, "modes": mode, "emulate": "auto", "expectations": "none"}
        [outcome] = driver.judge(f"test/{test}", **params).values()
        assert outcome.code.value == "FAIL", outcome.describe()
        return outcome.describe()

    return run


def ceil_div_returns(copy_cccl, statement):
    copy, header = copy_cccl(), "cuda/__cmath/ceil_div.h"
    text, count = re.subn(r"(auto __b1\s*=.*;)", rf"\1 {statement}", (copy.root / header).read_text())
    assert count
    return copy.write(header, text)


@pytest.mark.parametrize("mode", [pytest.param("device", marks=pytest.mark.slow), "nvrtc"])
def test_one_wrong_64_bit_dividend_fails(failures, copy_cccl, mode):
    wrong = ceil_div_returns(copy_cccl, "if (sizeof(__a1) == 8 && __a1 + 0ull == 0x1234567800000001) return 0;")
    text = failures("ceil_div/values/integers.proof.compile.pass.cpp", wrong, mode)
    assert "a proof found a wrong result: cuda::ceil_div(" in text
    assert f") {0x1234567800000001}, (" in text


def test_a_false_assumption_fails_though_the_result_is_right(failures, copy_cccl):
    right = "  return __log10_approx;"
    wrong = copy_cccl().replace("cuda/__cmath/ilog.h", right, f"::__builtin_assume(__log10_approx != 41);{right}")
    assert "it assumes __log10_approx != 41" in failures("cmath/ilog2/proof.compile.pass.cpp", wrong, "device")


@pytest.mark.parametrize(
    ("test", "mode", "says"),
    [
        ("cmath/ipow/values.pass.cpp", "host", "cuda::ipow((signed char) -2, (int) 7)"),
        pytest.param(
            "numeric/add_overflow/values.pass.cpp",
            "nvrtc",
            "cuda::add_overflow<unsigned char>((int) -1, (unsigned",
            marks=pytest.mark.slow,
        ),
        ("numeric/div_overflow/constexpr.pass.cpp", "host", "cuda::div_overflow((unsigned int) 1, (int) -2)"),
    ],
)
def test_a_defect_of_cccl_3_5_is_found(failures, release, test, mode, says):
    assert says in failures(test, release("3.5.0"), mode)


def test_the_table_of_evidence_is_current_and_has_every_function(tmp_path):
    source = ROOT / "utils/devtools/integer_evidence.cpp"
    subprocess.run(["g++", "-std=c++17", f"-I{ROOT}/support", source], cwd=tmp_path, check=True)
    page = subprocess.run([tmp_path / "a.out"], capture_output=True, text=True, check=True).stdout
    assert page == (ROOT / "docs/reference/integer-evidence.md").read_text()
    for directory in (each for header in ("cmath", "numeric", "bit") for each in (ROOT / "test" / header).iterdir()):
        [row] = [line for line in page.splitlines() if line.startswith(f"| `cuda::{directory.name}` ")]
        assert ("proved" in row) == (directory / "proof.compile.pass.cpp").exists()
