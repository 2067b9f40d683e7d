"""`audit`, and what the other commands say of a user's own code."""

import json
from xml.etree import ElementTree

import pytest

from cccl_conform.gate import names
from driving import write_files, write_tiny_cccl
from gating import command_line

VERSION_H = "cuda/std/__cccl/version.h"
IPOW = """namespace cuda {
template <class _Tp, class _Ep>
constexpr _Tp ipow(_Tp __base, _Ep __n) { return __base + __n; }
}
"""
USES_IPOW = "#include <cuda/cmath>\n\nint power(int n) { return cuda::ipow(2, n); }\n"
SMID = "#include <cuda/ptx>\n__global__ void kernel(unsigned* out)\n{\n  *out = cuda::ptx::get_sreg_smid();\n}\n"


def tiny(root, version=3005000, **headers):
    files = {"cuda/cmath": "#include <cuda/__cmath/ipow.h>\n", "cuda/__cmath/ipow.h": IPOW, **headers}
    return write_tiny_cccl(root, {VERSION_H: f"#define CCCL_VERSION {version}\n", **files})


@pytest.fixture
def audit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        said = command_line("audit", "--cache", tmp_path / "cache", "-j1", "--json", "audit.json", *arguments)
        return said, json.loads((tmp_path / "audit.json").read_text() or "null")

    return run


def places(items):
    return [(place["file"].rpartition("/")[2], place["line"]) for item in items for place in item["places"]]


def test_a_break_is_placed_between_two_implementations(audit, tmp_path):
    write_files(tmp_path, {"src/a.cpp": "#include <cuda/old>\ncuda::gone value;\n"})
    old = [
        tiny(tmp_path / str(n), n, **{"cuda/old": "namespace cuda { using gone = int; }\n"}) for n in (3000001, 3001004)
    ]
    new = tiny(tmp_path / "new", 3002000, **{"cuda/old": "namespace cuda {}\n"})
    said, report = audit(*(f"--impl={each}" for each in (*old, new)), "src")
    assert (said.status, places(report["breaks"])) == (1, [("a.cpp", 2)])
    assert "src/a.cpp (host) compiles with cccl 3.1.4, and breaks in cccl 3.2.0" in said.out
    assert "'gone' in namespace 'cuda'" in report["breaks"][0]["error"]


def test_only_what_is_instantiated_is_reached_and_every_report_says_so(audit, tmp_path):
    unused = "#include <cuda/cmath>\ntemplate <class T> T power(T n) { return cuda::ipow(n, n); }\n"
    write_files(tmp_path, {"src/<b> & 1.cpp": USES_IPOW, "src/unused.cpp": unused})
    flags = [word for name in ("junit", "markdown", "html", "sarif") for word in (f"--{name}", name)]
    said, report = audit("--impl", tiny(tmp_path / "cccl"), *flags, "src")
    assert (said.status, places(report["reaches"]), report["may_reach"]) == (1, [("<b> & 1.cpp", 3)], [])
    assert (report["reaches"][0]["harm"], report["reaches"][0]["instead"]) == (
        "silent wrong result",
        "compute in a wider type",
    )
    assert ElementTree.parse("junit").getroot().get("failures") == "1"
    assert "&lt;b&gt; &amp; 1.cpp:3" in (tmp_path / "html").read_text()
    assert "ipow gives 0" in (tmp_path / "markdown").read_text()
    [result] = json.loads((tmp_path / "sarif").read_text())["runs"][0]["results"]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "src/%3Cb%3E%20%26%201.cpp"},
        "region": {"startLine": 3},
    }


def test_a_release_without_the_defect_is_clean_and_says_how_little_is_judged(audit, tmp_path):
    impl = tiny(tmp_path / "cccl", 3000001, **{"cuda/other": "namespace cuda { void barrier(); }\n"})
    text = "#include <cuda/other>\nvoid f() { cuda::barrier(); cuda::barrier(); }\n"
    text += "namespace cuda { int mine; }\nint g = cuda::mine;\n"
    write_files(tmp_path, {"a.cpp": USES_IPOW + text})
    said, report = audit("--impl", impl, "a.cpp")
    assert (said.status, report["uses"]) == (0, {"judged": 1, "not_judged": {"cuda::barrier": 2}})


def test_code_that_cannot_be_compiled_goes_by_names(audit, tmp_path):
    write_files(tmp_path, {"jit.py": 'SOURCE = """\nint x = cuda::ipow(2, n) + ipow(1) + at::cuda::ipow(2);\n"""\n'})
    said, report = audit("--impl", tiny(tmp_path / "cccl"), "jit.py")
    assert (said.status, report["reaches"], places(report["may_reach"])) == (1, [], [("jit.py", 2)])


def test_a_fork_that_has_moved_the_function_goes_by_names_too(audit, tmp_path):
    write_files(tmp_path, {"a.cpp": USES_IPOW})
    _, report = audit("--impl", tiny(tmp_path / "cccl", **{"cuda/cmath": IPOW, "cuda/__cmath/ipow.h": "\n"}), "a.cpp")
    assert places(report["may_reach"]) == [("a.cpp", 3)]


def test_a_missing_header_of_the_users_is_not_blamed_on_cccl(audit, tmp_path):
    write_files(tmp_path, {"a.cpp": "#include <torch/extension.h>\n"})
    said, report = audit("--impl", tiny(tmp_path / "cccl"), "a.cpp")
    assert (said.status, report["breaks"], "-I" in report["unjudged"][0]["why"]) == (2, [], True)


def test_a_compilation_database_gives_the_flags_and_the_cache_follows_the_headers(audit, tmp_path):
    entry = {
        "directory": str(tmp_path / "build"),
        "file": "../a.cpp",
        "command": "ccache g++ @flags -MD -MF a.d -c ../a.cpp -o a.o",
    }
    header = "#include <cuda/cmath>\n#if __cplusplus > 201703L && WANTED\ninline int p = cuda::ipow(2, 3);\n#endif\n"
    files = {
        "a.cpp": "#include <own.h>\n",
        "inc/own.h": header,
        "build/flags": "-I ../first -I../inc -DWANTED -std=gnu++20",
    }
    write_files(tmp_path, {**files, "build/compile_commands.json": b"\xef\xbb\xbf" + json.dumps([entry]).encode()})
    arguments = ["--impl", tiny(tmp_path / "cccl"), "build/compile_commands.json"]
    for cached in (False, True):
        said, report = audit(*arguments)
        assert (places(report["reaches"]), "from the cache" in said.out) == ([("own.h", 3)], cached)
    write_files(tmp_path, {"first/own.h": "// It hides the other.\n"})
    assert audit(*arguments)[0].status == 0


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "{}",
        "[]",
        "[3]",
        '[{"file": "a.cu"}]',
        '[{"directory": ".", "file": "no.cu", "command": "nvcc -c no.cu"}]',
        '[{"directory": ".", "file": "a.cpp", "command": "g++ -DA=\\u0000 a.cpp"}]',
    ],
)
def test_a_bad_database_is_one_line(audit, tmp_path, text):
    write_files(tmp_path, {"compile_commands.json": text, "page": "clean", "a.cpp": "\n"})
    said, _ = audit("--impl", tiny(tmp_path / "cccl"), "--html", "page", "compile_commands.json")
    assert (said.status, said.err.count("\n")) == (2, 1), said.err
    assert "could not be audited" in (tmp_path / "page").read_text()


def test_nvcc_shows_what_only_device_code_reaches(audit, tmp_path):
    text = "#include <cuda/cmath>\n__global__ void k(int* p) {\n"
    text += "#ifdef __CUDA_ARCH__\n*p = cuda::ipow(2L, *p);\n#endif\n}\n"
    write_files(tmp_path, {"a.cu": text + "int power(int n) { return cuda::ipow(2, n); }\n"})
    _, report = audit("--impl", tiny(tmp_path / "cccl"), "--option=--expt-relaxed-constexpr", "a.cu")
    assert places(report["reaches"]) == [("a.cu", 4), ("a.cu", 7)]


def test_nvrtc_names_a_reached_defect_and_keeps_its_exit_status(tmp_path, release, build_cache):
    write_files(tmp_path, {"k.cu": "#include <cccl/cuda/std/type_traits>\n" + SMID})
    said = command_line("nvrtc", "--impl", release("3.5.0"), "--cache", build_cache, tmp_path / "k.cu")
    assert (said.status, "k.cu:5: reaches a known defect: get_sreg_smid" in said.out) == (0, True), said.out


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("void st_shared(int* p) {}\nvoid f() { st_shared(0); }", []),
        ("void f() { mine::tcgen05_mma(); at::cuda::ceil_div(1, 2); x.cuda::ipow(); }", []),
        ("namespace p = ::cuda::ptx;\nvoid f() { p::st_shared(0); }", ["cuda::ptx::st_shared"]),
        ("using namespace cuda::ptx;\nvoid st(int) {}\nint x = shr(1, 2);", ["cuda::ptx::shr"]),
        ("auto n = cuda::std::numeric_limits<int>::max();", ["cuda::std::numeric_limits"]),
    ],
)
def test_only_names_of_cccl_count(text, expected):
    wanted = ("st", "st_shared", "tcgen05_mma", "ceil_div", "ipow", "shr", "numeric_limits")
    assert [use.name for use in names.uses_in({"a.cu": text}) if use.last in wanted] == expected


def test_defects_takes_any_version_or_directory(tmp_path):
    for name in ("3.1.3", tiny(tmp_path, 3001003)):
        said = command_line("defects", name)
        assert (said.status, "ipow gives 0" in said.out, "add_overflow" in said.out) == (0, True, False)


def test_the_layout_that_cupy_bundles_is_judged(tmp_path, audit):
    tiny(tmp_path / "_cccl/libcudacxx")
    write_files(tmp_path, {"_cccl/thrust/thrust/version.h": "", "_cccl/cub/cub/version.cuh": "", "a.cpp": USES_IPOW})
    assert places(audit("--impl", "./_cccl", "a.cpp")[1]["reaches"]) == [("a.cpp", 3)]
