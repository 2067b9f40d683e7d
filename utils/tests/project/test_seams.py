"""What docs/contributing/extending.md says a new compiler or facility takes is all that it takes."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from driving import ROOT, write_files, write_tiny_cccl

PAGE = ROOT / "docs/contributing/extending.md"


def blocks(section):
    text = re.search(rf"^## {section}\n(.*?)(?=^## |\Z)", PAGE.read_text(), re.MULTILINE | re.DOTALL)[1]
    return re.findall(r"```\w+\n(.*?)```", text, re.DOTALL)


def edit(path, old, new):
    assert path.read_text().count(old) == 1
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture
def checkout(tmp_path):
    for part in ("utils/cccl_conform", "support"):
        shutil.copytree(ROOT / part, tmp_path / "checkout" / part)
    return tmp_path / "checkout"


def conform(checkout, *arguments):
    command = [sys.executable, "-m", "cccl_conform", *map(str, arguments), "--modes=host", "--expectations=none"]
    return subprocess.run([*command, "--cache=none"], cwd=checkout / "utils", capture_output=True, text=True)


def test_a_compiler_is_a_module_and_its_registration(checkout, tmp_path):
    module, registration = blocks("A compiler")
    write_files(checkout / "utils/cccl_conform/backends/compilers", {"icpx.py": module, "__init__.py": registration})
    # g++ stands in for it, with the macro by which it is known.
    cxx = "g++ -D__INTEL_LLVM_COMPILER=20250100"
    test = "// REQUIRES: icpx\nstatic_assert(sizeof(int) == 1);\n"
    write_files(checkout, {"test/t.compile.pass.cpp": test})
    flags = [f"--impl={write_tiny_cccl(tmp_path / 'cccl')}", f"--cxx={cxx}", f"--html={tmp_path / 'page'}"]
    ran = conform(checkout, "run", *flags)
    assert (ran.returncode, "host: icpx 2025.1" in ran.stdout) == (1, True), ran.stderr
    assert "// $ icpx -fsyntax-only" in (tmp_path / "page").read_text()


def test_a_facility_is_an_entry_and_its_tests(checkout, tmp_path):
    entry, test = blocks("A facility")
    edit(
        checkout / "utils/cccl_conform/implementations/facilities.py", "\nFACILITIES = (\n", f"\nFACILITIES = ({entry},"
    )
    write_files(checkout, {"test/is_aligned/int.pass.cpp": test})
    body = "namespace cuda {\ninline bool is_aligned(const void* p, int n) { return (long(p) & (n - 1)) == 0; }\n}\n"
    headers = {"cuda/memory": "#include <cuda/__memory/is_aligned.h>\n", "cuda/__memory/is_aligned.h": body}
    version = {"cuda/std/__cccl/version.h": "#define CCCL_VERSION 3001000\n"}
    newer = write_tiny_cccl(tmp_path / "newer", headers | version)
    older = write_tiny_cccl(tmp_path / "older", {"cuda/memory": "\n"})
    for impl, code in ((newer, "PASS"), (older, "UNSUPPORTED")):
        conform(checkout, "run", f"--impl={impl}", f"--json={tmp_path / 'results'}")
        assert [each["code"] for each in json.loads((tmp_path / "results").read_text())["results"]] == [code]
    listed = conform(checkout, "mutate", f"--impl={newer}", "--family=is_aligned", "--list")
    assert "cuda/__memory/is_aligned.h:2:" in listed.stdout
