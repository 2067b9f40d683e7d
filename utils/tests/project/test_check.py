"""utils/check: what it counts, and that clang-tidy reaches every kind of file."""

import json

import pytest

from cccl_conform.base.paths import SUPPORT
from devtools import check, files, tidy
from driving import ROOT, write_files
from matrices import needs


def run_stage(capfd, monkeypatch, *words):
    for name in ("PATH", "PYTHONPATH"):
        monkeypatch.setenv(name, "", prepend=":")  # so that what main does to it is undone
    status = check.main(["-j1", *map(str, words)])
    return status, capfd.readouterr().out.splitlines()[-1]


def test_a_skipped_test_is_not_counted_as_passed(tmp_path, capfd, monkeypatch):
    tests = """
        import pytest
        def test_passes(): assert True
        def test_fails(): assert False
        def test_lacks_a_fixture(absent): assert absent
        def test_skips(): pytest.skip()
    """
    write_files(tmp_path, {"test_each.py": tests})
    assert run_stage(capfd, monkeypatch, "pytest", "--", tmp_path) == (1, "1 passed, 2 failed")
    assert run_stage(capfd, monkeypatch, "pytest", "--", tmp_path, "-k", "skips") == (1, "0 passed, 1 failed")
    assert run_stage(capfd, monkeypatch, "pytest", "--", tmp_path, "-k", "passes") == (0, "1 passed, 0 failed")


def test_of_the_suites_results_only_pass_is_passed(tmp_path):
    codes = ["PASS", "EMULATED", "COMPILED", "UNSUPPORTED", "XFAIL", "XPASS", "FAIL", "TIMEOUT", "UNRESOLVED"]
    write_files(tmp_path, {"out.json": json.dumps({"results": [{"code": code} for code in codes]})})
    assert check.count_suite(tmp_path / "out.json") == check.Tally(
        1, 3, "1 COMPILED, 1 EMULATED, 1 UNSUPPORTED, 1 XFAIL, 1 XPASS"
    )


def test_a_suite_that_could_not_run_has_failed(capfd, monkeypatch):
    assert run_stage(capfd, monkeypatch, "suite", "--", "--impl", "/nowhere") == (1, "0 passed, 1 failed")


@pytest.mark.parametrize("words", [["tidy"], ["ruff", "--", "x"], ["--", "x"], ["-j0"]])
def test_bad_arguments_run_nothing(words):
    with pytest.raises(SystemExit, match="2"):
        check.main(words)


def test_every_directory_of_tests_is_linted_and_all_of_the_support():
    linted = set(files.cpp_files())
    assert {path.parent for path in (ROOT / "test").rglob("*.cpp")} <= {path.parent for path in linted}
    assert {*SUPPORT.rglob("*.h"), *(ROOT / "test/ceil_div").rglob("*.cpp")} <= linted


@needs("clang-tidy")
def test_clang_tidy_sees_into_combined_units_and_past_expected_errors(tmp_path):
    flaw = "int* null() { return 0; }\n"
    planted = {
        "host.compile.pass.cpp": flaw,
        "neighbour.compile.pass.cpp": flaw,
        "rejected.fail.cpp": "int bad = nothing; // expected-error {{no member nothing}}\n" + flaw,
        "device.compile.pass.cpp": f"// MODES: device\n#ifdef __CUDA_ARCH__\n__device__ {flaw}#endif\n",
        "included.inc": flaw,
        "unused.h": f"inline {flaw}",
    }
    clean = {"clean.compile.pass.cpp": "int* null() { return nullptr; }\n"}
    directory = write_files(
        tmp_path / "test", {**planted, **clean, "user.compile.pass.cpp": '#include "included.inc"\n'}
    )
    findings = tidy.findings(sorted(directory.iterdir()), jobs=1)
    assert sorted(finding.partition(":")[0] for finding in findings) == sorted(
        str(directory / name) for name in planted
    )
    assert all("modernize-use-nullptr" in finding for finding in findings)


def test_a_quick_check_leaves_out_of_device_mode_only_what_nvrtc_judges():
    tests = set((ROOT / "test").rglob("*.cpp"))
    left_out = tests - set(files.device_tests())
    assert {path.parent for path in tests - left_out} == {path.parent for path in tests}
    assert left_out
    for path in left_out:
        text = path.read_text()
        assert text.startswith("// Generated ")
        assert "// MODES:" not in text or "nvrtc" in text.partition("// MODES:")[2].partition("\n")[0]
