"""Recognising CCCL and its ports, fetching releases, and judging a port without a toolkit."""

import zipfile

import pytest

from cccl_conform.base.errors import ConformError
from cccl_conform.implementations import releases
from cccl_conform.implementations.layouts import Implementation
from cccl_conform.model.results import Results
from driving import write_files
from gating import ROUNDS_DOWN, TINY_TESTS, command_line, path_without_cuda, tiny_cccl

VERSION_H = "cuda/std/__cccl/version.h"
CCCL = {VERSION_H: "#define CCCL_VERSION 3001004\n", "thrust/version.h": "#define THRUST_VERSION 300104\n"}
HIP_MARK = {"cuda/ptx": '#error "PTX is not supported on AMD hardware"\n'}
LIBHIPCXX = {VERSION_H: "#define CCCL_VERSION 2008002\n", **HIP_MARK}
ROCTHRUST = {"thrust/version.h": "#define THRUST_VERSION 300002 // a comment\n", "thrust/system/hip/config.h": ""}
HIPCUB = {"hipcub/hipcub_version.hpp": "#define M 2\n#define HIPCUB_CCCL_VERSION (M * 100000 + 8 * 100 + 2)\n"}
CHECKOUT = {f"libcudacxx/include/{VERSION_H}": CCCL[VERSION_H], "thrust/thrust/version.h": "", "cub/cub/cub.cuh": ""}


def under(prefix, files):
    return {f"{prefix}/{name}": text for name, text in files.items()}


@pytest.mark.parametrize(
    ("files", "label", "include_dirs"),
    [
        (CCCL, "cccl 3.1.4", ["."]),
        (CHECKOUT, "cccl 3.1.4", ["libcudacxx/include", "thrust", "cub"]),
        (under("include", CCCL), "cccl 3.1.4", ["include"]),
        (under("include/cccl", CCCL), "cccl 3.1.4", ["include/cccl"]),
        (under("targets/x86_64-linux/include/cccl", CCCL), "cccl 3.1.4", ["targets/x86_64-linux/include/cccl"]),
        (under("nvidia/cu13/include/cccl", CCCL), "cccl 3.1.4", ["nvidia/cu13/include/cccl"]),
        ({**CCCL, "cuda/ptx": "#error a slip of the pen\n"}, "cccl 3.1.4", ["."]),
        (under("include", LIBHIPCXX), "libhipcxx 2.8.2", ["include"]),
        (under("include/libhipcxx", LIBHIPCXX), "libhipcxx 2.8.2", ["include", "include/libhipcxx"]),
        (ROCTHRUST, "rocthrust 3.0.2", ["."]),
        (under("include", {**ROCTHRUST, **HIPCUB}), "rocthrust 3.0.2", ["include"]),
        (under("hipcub/include", HIPCUB), "hipcub 2.8.2", ["hipcub/include"]),
    ],
)
def test_layouts_and_declared_versions(tmp_path, files, label, include_dirs):
    found = Implementation.open(write_files(tmp_path, files))
    assert f"{found.name} {found.version}" == label
    assert [str(path.relative_to(found.root)) for path in found.include_dirs] == include_dirs


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"README": ""}, "is not a checkout, install prefix or include directory"),
        ({"include/cuda/std/version": ""}, "older than CCCL 2.3"),
        ({"cuda/std/version": "", "thrust/version.h": CCCL["thrust/version.h"]}, "it is incomplete"),
        ({VERSION_H: "// #define CCCL_VERSION 3000000\n"}, "does not define CCCL_VERSION"),
        ({VERSION_H: "#define CCCL_VERSION @VERSION@\n"}, "is not a version number"),
    ],
)
def test_a_tree_that_cannot_be_judged_says_why(tmp_path, files, message):
    with pytest.raises(ConformError, match=message):
        Implementation.open(write_files(tmp_path, files))


@pytest.fixture
def run_port(tmp_path, monkeypatch, build_cache):
    """With no toolkit to be found."""
    monkeypatch.setenv("PATH", path_without_cuda())
    for name in ("CUDA_HOME", "CUDA_PATH"):
        monkeypatch.delenv(name, raising=False)

    def run(root, *paths):
        said = command_line("run", "--impl", root, "--cache", build_cache, "-j1", "--json", tmp_path / "r.json", *paths)
        return said, Results.read(tmp_path / "r.json")

    return run


def test_libhipcxx_is_judged_on_ceil_div_alone(tmp_path, run_port, write_tests):
    tests = [write_tests(TINY_TESTS), "headers/cuda_ptx*", "headers/thrust*"]
    said, _ = run_port(write_files(tiny_cccl(tmp_path / "sound"), HIP_MARK), *tests)
    assert said.status == 0
    for line in ("not offered by libhipcxx: cuda::ptx", "not offered by libhipcxx: Thrust", "3 passed"):
        assert line in said.out
    assert run_port(write_files(tiny_cccl(tmp_path / "broken", ROUNDS_DOWN), HIP_MARK), *tests)[0].status == 1


def test_rocthrust_is_held_to_the_version_that_it_declares(tmp_path, run_port):
    lacking = write_files(tmp_path / "lacking", ROCTHRUST)
    said, run = run_port(lacking, "headers")
    assert said.status == 1
    assert [each.path for each in run.outcomes if each.failures] == [
        "test/headers/thrust_offset_iterator.compile.pass.cpp"
    ]
    older = write_files(lacking, {"thrust/version.h": "#define THRUST_VERSION 200802\n"})
    assert run_port(older, "headers")[0].status == 2


def test_each_part_of_a_prefix_is_held_to_its_own_version(tmp_path, run_port):
    libhipcxx = {VERSION_H: "#define HIPCCL_VERSION 2008002\n"}
    prefix = write_files(tmp_path / "prefix", {**libhipcxx, **ROCTHRUST, **HIPCUB})
    said, run = run_port(prefix, "--modes=host", "headers/thrust_offset*", "headers/cuda_bit*")
    assert "libhipcxx declares 2.8.2 and rocthrust declares 3.0.2 and hipcub declares 2.8.2" in said.out
    assert {each.path.rpartition("/")[2]: each.code.value for each in run.outcomes} == {
        "thrust_offset_iterator.compile.pass.cpp": "FAIL",
        "cuda_bit.compile.pass.cpp": "UNSUPPORTED",
    }


def test_doctor_finds_nothing_to_run_where_run_does(tmp_path, build_cache):
    said = command_line("doctor", "--impl", write_files(tmp_path, HIPCUB), "--cache", build_cache, "--modes=host")
    assert (said.status, "no test applies to hipcub 2.8.2" in said.out) == (2, True)


def test_a_port_without_thrust_owes_the_tests_of_its_own_offset_iterator(tmp_path, run_port):
    port = write_files(tiny_cccl(tmp_path / "port"), {**HIP_MARK, "cuda/iterator": "struct offset_iterator;\n"})
    assert run_port(port, "headers/cuda_offset*")[0].status == 1


def test_hipcub_offers_nothing_to_judge(tmp_path, run_port):
    said, _ = run_port(write_files(tmp_path / "hipcub", HIPCUB), "ceil_div", "offset_iterator", "headers")
    assert said.status == 2
    assert "none of the tests applies to it" in said.out


def test_cccl_is_not_excused_a_missing_header(tmp_path, run_port):
    assert run_port(tiny_cccl(tmp_path / "cccl"), "headers/cuda_ptx*")[0].status == 1


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """publish(wheel's version, CCCL_VERSION): puts a wheel into a directory that is all that pip can see."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))

    def publish(version, declared):
        stem = f"nvidia_cuda_cccl-{version}"
        with zipfile.ZipFile(tmp_path / f"{stem}-py3-none-any.whl", "w") as wheel:
            wheel.writestr(f"nvidia/cu13/include/cccl/{VERSION_H}", f"#define CCCL_VERSION {declared}\n")
            wheel.writestr(
                f"{stem}.dist-info/METADATA", f"Metadata-Version: 2.1\nName: nvidia-cuda-cccl\nVersion: {version}\n"
            )
            wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            wheel.writestr(f"{stem}.dist-info/RECORD", "")
        return tmp_path / f"{stem}-py3-none-any.whl"

    return publish


@pytest.mark.parametrize(
    ("name", "wheel", "declared"), [("3.1", "13.1.115", 3001004), ("v3.9.1", "13.3.9.1.2", 3009001)]
)
def test_a_release_is_fetched_once_and_kept(publish, name, wheel, declared):
    file = publish(wheel, declared)
    kept = releases.locate(name)
    assert Implementation.open(kept).version == (3, declared // 1000 % 1000, declared % 1000)
    file.unlink()
    assert releases.locate(name) == kept


def test_a_wheel_that_holds_another_version_is_not_kept(publish, tmp_path):
    publish("13.2.86", 3001004)
    with pytest.raises(ConformError, match=r"holds CCCL 3\.1\.4, not 3\.2\.0"):
        releases.locate("3.2")
    assert not list((tmp_path / "cache/cccl-conform/releases").iterdir())


@pytest.mark.parametrize(("version", "cause"), [("2.8.5", "NVIDIA has no wheel"), ("3.9.0", "pip could not get")])
def test_a_release_without_a_wheel_says_what_to_do(publish, version, cause):
    said = command_line("run", "--impl", version)
    assert said.status == 2
    assert cause in said.err
    assert f"git clone --depth 1 --branch v{version}" in said.err
