"""`nvrtc` and `doctor`."""

import json
import re
import shlex

import pytest

from driving import ROOT, write_files, write_tiny_cccl
from matrices import command

KERNEL = '#include "own.cuh"\nextern "C" __global__ void kernel(int* p) { *p = scale(*p); }\n'
OWN = "#pragma once\n__device__ inline int scale(int x) { return x * FACTOR; }\n"


@pytest.fixture
def nvrtc(tmp_path, monkeypatch, capsys, build_cache):
    """nvrtc(files, *arguments), in a directory of those files and with a tiny implementation."""
    monkeypatch.chdir(tmp_path)
    write_tiny_cccl(tmp_path / "tiny")

    def run(files, *arguments):
        write_files(tmp_path, files)
        return command(capsys, "nvrtc", "--impl", "tiny", "--gpu", "off", "--cache", build_cache, *arguments)

    return run


def test_each_file_is_compiled_for_each_target(nvrtc):
    files = {"my kernel.cu": b"\xef\xbb\xbf" + KERNEL.replace("\n", "\r\n").encode(), "include/own.cuh": OWN}
    ran = nvrtc(files, *files, "-Iinclude", "-DFACTOR=2", "--arch", "sm_80,sm_90a")
    assert ran.status == 0
    assert re.findall(r"COMPILED: (.*)", ran.out) == [f"{file} ({sm})" for file in files for sm in ("sm_80", "sm_90a")]


def test_a_source_reaches_the_compiler_byte_for_byte(nvrtc):
    source = '// Gr\u00f6\u00dfe\nstatic_assert(sizeof("\u00f6") == 2);\n'.encode("latin-1")
    assert nvrtc({"latin.cu": source}, "latin.cu").status == 0


def test_a_failure_shows_the_log_and_spares_the_other_files(nvrtc):
    ran = nvrtc({"host.h": "// hosted\n#include <vector>\n", "own.cuh": OWN}, "host.h", "own.cuh", "-DFACTOR=2")
    assert ran.status == 1
    assert 'host.h(2): catastrophic error: cannot open source file "vector"' in ran.out
    assert ran.out.endswith("1 compiled, 1 failed\n")


def test_an_instruction_that_the_target_lacks_fails(nvrtc):
    source = '__global__ void kernel() { asm volatile("fence.proxy.async;"); }\n'
    ran = nvrtc({"k.cu": source}, "k.cu", "--arch", "sm_80,sm_90")
    assert ran.status == 1 and "FAIL: k.cu (sm_80)" in ran.out and "COMPILED: k.cu (sm_90)" in ran.out


def test_the_toolkit_gives_its_own_headers_but_not_its_cccl(nvrtc):
    ran = nvrtc({"half.cu": "#include <library_types.h>\n", "cccl.cu": "#include <cuda/cmath>\n"}, "half.cu", "cccl.cu")
    assert "COMPILED: half.cu" in ran.out and 'cannot open source file "cuda/cmath"' in ran.out


def test_options_reach_nvrtc(nvrtc):
    files = {"k.cu": "int plain() { return 1; }\n__global__ void kernel(int* p) { *p = plain(); }\n"}
    assert nvrtc(files, "k.cu").status == 1
    assert nvrtc(files, "k.cu", "--option=-default-device").status == 0


def test_a_header_with_a_byte_order_mark_is_explained(nvrtc):
    ran = nvrtc({"own.cuh": b"\xef\xbb\xbf#pragma once\n"}, "own.cuh")
    assert ran.status == 1 and "byte-order mark" in ran.out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["absent.cu"], "absent.cu: No such file"),
        (["nul.cu"], "holds a NUL"),
        (["k.cu", "--option=--bogus"], "unrecognized option --bogus"),
        (["k.cu", "--arch", "sm_35"], "knows only"),
        (["k.cu", "--nvrtc", "k.cu"], "as NVRTC"),
        (["k.cu", "ceil_div"], "either tests or your own files"),
        (["k.cu", "--json", "out.json"], "--json is for the suite's tests"),
        (["ceil_div", "-DX"], "none was named"),
    ],
)
def test_what_prevents_a_compilation_is_not_a_failure_of_the_file(nvrtc, arguments, cause):
    ran = nvrtc({"k.cu": "\n", "nul.cu": b"\0not code"}, *arguments)
    assert ran.status == 2 and cause in ran.err


def test_tests_are_judged_in_nvrtc_mode_alone(nvrtc, tmp_path):
    files = {"t/good.compile.pass.cpp": "static_assert(true);\n", "t/hosted.compile.pass.cpp": "#include <vector>\n"}
    assert nvrtc(files, "./t", "-j1", "--json", "out.json").status == 1
    results = json.loads((tmp_path / "out.json").read_text())["results"]
    assert [(each["mode"], each["code"]) for each in results] == [("nvrtc", "PASS"), ("nvrtc", "FAIL")]


def test_the_manuals_recipe_works(tmp_path, monkeypatch, capsys, build_cache):
    manual = (ROOT / "docs/guide/nvrtc.md").read_text()
    [source] = re.findall(r"```cpp\n(.*?)```", manual, re.DOTALL)
    [line] = re.findall(r"^cccl-conform (nvrtc kernel\.cu.*)", manual, re.MULTILINE)
    monkeypatch.chdir(write_files(tmp_path, {"kernel.cu": source}))
    ran = command(capsys, *shlex.split(line), "--cache", build_cache)
    assert ran.status == 0 and ran.out.endswith("2 compiled, 0 failed\n")


def test_doctor_finds_all_three_modes(tmp_path, capsys, build_cache):
    ran = command(capsys, "doctor", "--impl", write_tiny_cccl(tmp_path), "--cache", build_cache, "--gpu", "off")
    assert ran.status == 0 and ran.out.endswith("modes that can run: host, device, nvrtc\n")
    assert "cccl 3.0.1" in ran.out and "none (gpu=off)" in ran.out


def test_doctor_says_how_to_get_what_is_missing(tmp_path, capsys, build_cache):
    arguments = ["doctor", "--impl", write_tiny_cccl(tmp_path), "--cache", build_cache, "--cuda", tmp_path / "kit"]
    write_files(tmp_path, {"kit/lib/libnvrtc.so": ""})
    ran = command(capsys, *arguments)
    assert ran.status == 0 and ran.out.endswith("modes that can run: host\n")
    assert "has no nvcc" in ran.out and "pip install 'cccl-conform[cuda]'" in ran.out
    assert command(capsys, *arguments, "--modes", "host,device").status == 2


def test_doctor_does_not_trust_a_compiler_that_only_exists(tmp_path, capsys):
    write_files(tmp_path, {"cxx": '#!/bin/sh\nexec g++ -nostdinc "$@"\n'})
    (tmp_path / "cxx").chmod(0o755)
    tiny = write_tiny_cccl(tmp_path / "tiny")
    ran = command(capsys, "doctor", "--modes", "host", "--impl", tiny, "--cache", "none", "--cxx", tmp_path / "cxx")
    assert ran.status == 2 and "a trivial test fails" in ran.out
