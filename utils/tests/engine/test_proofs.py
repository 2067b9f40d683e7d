"""Each of the answers that a proof can give."""

import pytest

from cccl_conform.ptx.proof import solving
from driving import write_tiny_cccl

TEST = """
    // PROVES:
    #include "harness/proof.h"
    #include "test_macros.h"
    using Long = unsigned long long;
    struct Claim {{
      static constexpr const char* name = "f";
      TEST_DEVICE static bool precondition(Long a, Long b) {{ return {precondition}; }}
      TEST_DEVICE static Long expected(Long a, Long b) {{ return a / b; }}
      TEST_DEVICE static Long call(Long a, Long b) {{ {body} }}
    }};
    TEST_PROBE void probe() {{ {probe} }}
"""


def claim(body="return (a - a % b) / b;", precondition="b != 0", probe="test::prove<Claim, Long, Long>();"):
    return TEST.format(body=body, precondition=precondition, probe=probe)


CLAIMS = {
    "right": claim(),
    "wrong outside the precondition": claim("return a > 99 ? 0 : a / b;", "b != 0 && a <= 99"),
    "one wrong input": claim("return a / b + (a == 0x1234567800000001 && b == 77);"),
    "wrong after a loop": claim("Long q = 0; for (; a > b; a -= b) ++q; return q;", "b == 3 && a > 3 && a < 8"),
    "one trap": claim("if (a == 123456789012 && b == 5) __trap(); return a / b;"),
    "nothing meets it": claim(precondition="b != 0 && a > 10 && a % 16 == 3 && a < 19"),
    "no claim": claim(probe=""),
    "endless": claim("Long q = 0; for (; a >= b; a -= test::opaque(b)) ++q; return q;", "b == 1"),
    "doubles": claim("return Long(double(a) / double(b));"),
}


@pytest.fixture(scope="module")
def run(driver, write_tests, tmp_path_factory):
    library = write_tiny_cccl(tmp_path_factory.mktemp("cccl"))

    def judge(*names):
        tests = write_tests({f"{name.replace(' ', '_')}.compile.pass.cpp": CLAIMS[name] for name in names})
        found = driver.judge(tests, impl=library, modes="nvrtc", expectations="none", emulator=driver.emulator)
        return {name.partition(".")[0].replace("_", " "): outcome for name, outcome in found.items()}

    return judge


@pytest.fixture(scope="module")
def outcomes(run):
    return run(*CLAIMS)


@pytest.mark.parametrize(
    ("name", "code", "says"),
    [
        ("right", "PASS", ""),
        ("wrong outside the precondition", "PASS", ""),
        ("one wrong input", "FAIL", f"f((uint64_t) {0x1234567800000001}, (uint64_t) 77)"),
        ("wrong after a loop", "FAIL", "f((uint64_t) 6, (uint64_t) 3)"),
        ("one trap", "FAIL", "a legal call that stops: f((uint64_t) 123456789012, (uint64_t) 5)"),
        ("nothing meets it", "UNRESOLVED", "no operands meet the precondition of f(uint64_t, uint64_t)"),
        ("no claim", "UNRESOLVED", "no TEST_PROBE calls test::prove"),
        ("endless", "COMPILED", "a loop may run more than 300 times"),
        ("doubles", "COMPILED", "the prover does not know"),
    ],
)
def test_the_answer(outcomes, name, code, says):
    outcome = outcomes[name]
    assert (outcome.code.value, says in outcome.describe()) == (code, True), outcome.describe()


def test_a_counter_example_has_its_right_and_wrong_values(outcomes):
    [failure] = outcomes["one wrong input"].failures
    right = 0x1234567800000001 // 77
    assert (failure.expected, failure.seen, failure.emulated) == (str(right), str(right + 1), True)


def test_a_false_counter_example_blames_nobody(run, monkeypatch):
    monkeypatch.setitem(CLAIMS, "misled", claim("/* unlike any test in the cache */ return a / b;"))
    monkeypatch.setattr(solving.Solver, "solve", lambda *_: solving.Solution({0: 7, 2: 2}))
    outcome = run("misled")["misled"]
    assert (outcome.code.value, "is right on the emulator" in outcome.describe()) == ("COMPILED", True)


def test_without_z3_a_proof_is_unsupported(run, monkeypatch):
    monkeypatch.setattr(solving, "version", str)
    outcome = run("right")["right"]
    assert (outcome.code.value, "z3-solver" in outcome.describe()) == ("UNSUPPORTED", True)
