"""Bundles and the sharing of a GPU, with a stand-in for the runner. The tests marked gpu use the real one."""

import json
import sys
import zipfile

import pytest

from cccl_conform import cli
from driving import write_files, write_tiny_cccl

# It fails the kernel whose binary holds the word "culprit", and complains if two run at once.
STAND_IN = """\
#!{python}
import os, sys, time
read, write = sys.stdin.buffer, sys.stdout.buffer
while count := read.readline():
    fields = [read.read(int(read.readline())) for _ in range(int(count))]
    if fields[0] == b"describe-gpu":
        reply = [b"error", b"no device"] if os.path.exists({lost!r}) else [b"ok", b"Stand-in", b"{gpu}", b"13000"]
    else:
        try:
            os.mkdir({busy!r})
            time.sleep(0.05)
            os.rmdir({busy!r})
            error = b"CUDA_ERROR_ILLEGAL_ADDRESS" if b"culprit" in fields[1] else b""
        except FileExistsError:
            error = b"two at once"
        if error and {fragile}:
            open({lost!r}, "w").close()
        reply = [b"ok", error, b"0", b"", b"1", b"0", b"1"]
    write.write(b"%d\\n" % len(reply) + b"".join(b"%d\\n%s" % (len(field), field) for field in reply))
    write.flush()
"""
RUNS = '#include "test_macros.h"\nint main(int, char**) {{ CHECK(test::opaque(1) == 1, "{}"); return 0; }}\n'


@pytest.fixture(scope="module")
def bundle(tmp_path_factory, build_cache, driver):
    directory = tmp_path_factory.mktemp("bundle")
    tests = {f"sound_{number}.pass.cpp": RUNS.format("sound") for number in range(5)}
    tests["faults.pass.cpp"] = "#define ALONE\n" + RUNS.format("culprit")
    tests["blackwell.pass.cpp"] = "// TARGETS: sm_100+\n" + RUNS.format("sound")
    tests["rejected.compile.pass.cpp"] = "static_assert(false);\n"
    write_files(directory / "tests", tests)
    flags = [f"--impl={write_tiny_cccl(directory / 'cccl')}", f"--cache={build_cache}", "--modes=nvrtc", "-j1"]
    flags.append(f"--emulator={driver.emulator}")
    assert cli.main(["build", "--for=sm_90", f"--output={directory / 'bundle'}", *flags, f"{directory}/tests"]) == 0
    return directory / "bundle"


@pytest.fixture
def run(tmp_path, monkeypatch):
    def run(bundle, *flags, gpu=90, fragile=False):
        runner, report = tmp_path / "runner", tmp_path / "results.json"
        places = {"busy": str(tmp_path / "busy"), "lost": str(tmp_path / "lost")}
        runner.write_text(STAND_IN.format(python=sys.executable, gpu=gpu, fragile=fragile, **places))
        runner.chmod(0o755)
        status = cli.main(["run", f"--from={bundle}", f"--runner={runner}", f"--json={report}", *flags])
        results = json.loads(report.read_text())["results"] if report.exists() else []
        return status, {result["path"].rpartition("/")[2].partition(".")[0]: result["code"] for result in results}

    monkeypatch.setenv("PATH", "")  # no compiler
    return run


EXPECTED = {"faults": "FAIL", "rejected": "FAIL", "blackwell": "EMULATED", **{f"sound_{n}": "PASS" for n in range(5)}}


def test_a_bundle_gives_every_result_and_runs_one_test_at_a_time(bundle, run):
    assert run(bundle, "-j4") == (1, EXPECTED)


def test_a_gpu_that_is_lost_passes_nothing_and_blames_nobody(bundle, run):
    _, codes = run(bundle, "-j1", fragile=True)
    assert codes == {**EXPECTED, **{f"sound_{number}": "UNRESOLVED" for number in range(5)}}


def test_another_gpu_is_refused(bundle, run, capsys):
    assert run(bundle, gpu=80) == (2, {})
    assert "was built for sm_90" in capsys.readouterr().err


def test_a_parameter_of_the_build_is_refused(bundle, run, capsys):
    assert run(bundle, "--std=20") == (2, {})
    assert "std" in capsys.readouterr().err


@pytest.mark.parametrize("kept", [0, 0.5, 0.999])
def test_a_bundle_that_is_cut_short_is_refused(bundle, run, tmp_path, capsys, kept):
    content = bundle.read_bytes()
    (tmp_path / "cut").write_bytes(content[: int(len(content) * kept)])
    assert run(tmp_path / "cut") == (2, {})
    assert "is damaged" in capsys.readouterr().err


def test_a_newer_format_is_refused(run, tmp_path, capsys):
    with zipfile.ZipFile(tmp_path / "newer", "w") as archive:
        archive.writestr("manifest.json", '{"format": 3}')
    assert run(tmp_path / "newer") == (2, {})
    assert "format 3 is newer" in capsys.readouterr().err


@pytest.mark.gpu
def test_the_runner_in_a_bundle_needs_no_compiler(gpu, tmp_path, build_cache, monkeypatch):
    bundle, tests = tmp_path / "bundle", ["ptx/exit", f"--cache={build_cache}", "--modes=nvrtc"]
    assert cli.main(["build", f"--for={gpu.target}", f"--output={bundle}", *tests]) == 0
    monkeypatch.setenv("PATH", "")
    assert cli.main(["run", f"--from={bundle}", f"--json={tmp_path / 'results.json'}"]) == 0
    assert any(result.get("executed") for result in json.loads((tmp_path / "results.json").read_text())["results"])


def test_a_checkouts_bundle_has_a_checkouts_known_defects(request, tmp_path, build_cache):
    test = "test/ptx/exit/exit.compile.pass.cpp"
    write_tiny_cccl(tmp_path / "cccl/libcudacxx/include", {"cuda/ptx": "namespace cuda::ptx {}\n"})
    entry = f'implementation = "cccl"\nreason = "gone"\nfails_with = ["no member exit"]\ntests = ["{test}"]\n'
    write_files(tmp_path, {"known.toml": f'format = 2\n[[defect]]\n{entry}versions = "<3"\ncheckouts = [">=3"]\n'})
    flags = [f"--impl={tmp_path / 'cccl'}", f"--cache={build_cache}", "--modes=nvrtc", "-j1"]
    assert cli.main(["build", "--for=sm_90", f"--output={tmp_path / 'bundle'}", *flags, test]) == 0
    run = request.getfixturevalue("run")  # only now, because it hides the compilers
    assert run(tmp_path / "bundle", f"--expectations={tmp_path / 'known.toml'}") == (0, {"exit": "XFAIL"})
