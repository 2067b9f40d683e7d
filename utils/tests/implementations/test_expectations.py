"""Reading known defects, and applying them."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cccl_conform.backends.compilers import COMPILERS
from cccl_conform.base.documents import TOML_LIMIT, parse_toml
from cccl_conform.base.errors import ConformError
from cccl_conform.base.versions import Version
from cccl_conform.implementations.expectations import SHIPPED, Expectations, VersionRange
from cccl_conform.model.kinds import Code, Mode
from cccl_conform.model.setups import CompilerName
from driving import ROOT, write_files
from gating import STORED, compile_error, outcome, wrong_instruction

FORMAT_1 = (STORED / "format-1/every-key.toml").read_text()
VERSIONS = st.tuples(*[st.integers(0, 4)] * 3)


def logical_shift(**fields):
    return wrong_instruction("shr.s64", "shr.b64", **{"target": "sm_90", **fields})


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("suite"), {"test/ptx/shr/s64.compile.pass.cpp": ""})


@pytest.fixture(scope="module")
def load(suite):
    def load(content):
        path = suite / "known.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return Expectations.load(path, COMPILERS, suite)

    return load


def test_a_file_of_format_1_still_opens(load):
    applied = load(FORMAT_1).apply(outcome("shr/s64", "FAIL", logical_shift()))
    assert (applied.code, applied.reason) == (Code.XFAIL, "shr shifts zeros into a long long")
    assert applied.link == "https://github.com/NVIDIA/cccl/issues/9992"


@pytest.mark.parametrize(
    ("before", "code"),
    [
        (outcome("shr/s64", "PASS"), "XPASS"),
        (outcome("shr/s64", "PASS", targets=["sm_75"]), "PASS"),
        (outcome("shr/s64", "PASS", mode="host"), "PASS"),
        (outcome("shr/s64", "COMPILED"), "COMPILED"),
        (outcome("shr/s64", "UNRESOLVED", logical_shift()), "UNRESOLVED"),
        (outcome("shr/s64", "FAIL"), "FAIL"),
        (outcome("shr/s64", "FAIL", compile_error("no shr", target="sm_90")), "FAIL"),
        (outcome("shr/s64", "FAIL", logical_shift(), compile_error("no shr", target="sm_90")), "FAIL"),
        (outcome("shr/s64", "FAIL", logical_shift(target="sm_75")), "FAIL"),
        (outcome("shr/s64", "FAIL", logical_shift(), mode="host"), "FAIL"),
        (outcome("shr/s32", "FAIL", logical_shift()), "FAIL"),
    ],
)
def test_only_the_listed_failure_is_excused(load, before, code):
    assert load(FORMAT_1).apply(before).code == code


def test_another_build_is_not_excused(load):
    failure = logical_shift()
    failure.build = "debug"
    applied = load(FORMAT_1).apply(outcome("shr/s64", "FAIL", failure))
    assert applied.code is Code.FAIL
    assert "fails in another way" in applied.reason


@pytest.mark.parametrize(
    ("name", "version", "std", "selected"),
    [
        ("cccl", (3, 4, 2), 17, 1),
        ("cccl", (3, 4, 3), 17, 0),
        ("cccl", (2, 8, 5), 17, 0),
        ("cccl", (3, 0, 0), 20, 0),
        ("libhipcxx", (3, 0, 0), 17, 0),
    ],
)
def test_an_entry_concerns_one_implementation(load, name, version, std, selected):
    assert len(load(FORMAT_1).select(name, Version(version), std, {}).defects) == selected


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 3", "format 3 is newer than this release reads"),
        ("reason =", "raeson =", "unknown key 'raeson'; did you mean 'reason'"),
        ('"cccl"', '"ccl"', "'implementation' cannot be 'ccl'; did you mean 'cccl'"),
        ('"cccl"', "cccl", "invalid TOML"),
        (">=3.0", "=>3.0", "'=>3.0' is not a comparison"),
        ("s64.compile", "s46.compile", "'test/ptx/shr/s46.compile.pass.cpp' matches no test"),
        ('"seen: shr.b64"', '"seen:"', "'seen:' occurs in every failure"),
        ('["seen: shr.b64"]', "[]", "'fails_with' is empty"),
        ('["device", "nvrtc"]', '"device"', "'modes' must be a list"),
        ("https://", "javascript://", "'link' must be an http or https address"),
        ("sm_90", "90", "90"),
    ],
)
def test_errors_name_the_file_and_line(load, old, new, message):
    line = FORMAT_1[: FORMAT_1.index(old)].count("\n") + 1
    with pytest.raises(ConformError, match=rf"known\.toml:{line}: .*{re.escape(message)}"):
        load(FORMAT_1.replace(old, new, 1))


@pytest.mark.parametrize(("device", "modes"), [("nvcc 13.0", ("device", "nvrtc")), ("clang-cuda 22.1", ("nvrtc",))])
def test_an_entry_can_be_limited_to_compilers(load, device, modes):
    toolchain = {Mode.DEVICE: CompilerName(*device.split()), Mode.NVRTC: CompilerName("nvrtc", "13.0")}
    [defect] = load(FORMAT_1).select("cccl", Version((3, 0, 1)), 17, toolchain).defects
    assert defect.modes == modes


def test_size_and_encoding_are_checked(load):
    with pytest.raises(ConformError, match="larger than the limit of 4 MiB"):
        load(FORMAT_1 + "#" * TOML_LIMIT)
    with pytest.raises(ConformError, match=":2: this is not UTF-8"):
        load(b"format = 1\n# caf\xe9\n")


def test_a_file_as_an_editor_saves_it_reads_the_same(load):
    untidy = "\ufeff" + FORMAT_1.replace(" = ", "\t=  ").replace("\n", "  \r\n").rstrip()
    assert load(untidy).defects == load(FORMAT_1).defects


def test_the_shipped_list_can_be_included(load):
    own = load(FORMAT_1).defects
    both = load(FORMAT_1.replace("format = 1", "format = 1\ninclude_shipped = true"))
    assert both.defects == (*own, *Expectations.load(SHIPPED).defects)


def test_the_example_in_the_docs_is_valid():
    [example] = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/reference/expectations.md").read_text(), re.DOTALL)
    assert Expectations.from_document(parse_toml(example, Path("example"))).defects[0].modes == ("device",)


def test_every_shipped_defect_has_evidence_and_a_range_of_versions():
    defects = Expectations.load(SHIPPED).defects
    assert defects
    assert [defect.reason for defect in defects if not defect.evidence or not defect.versions.comparisons] == []


@given(st.integers(0, len(FORMAT_1)), st.integers(0, 12), st.text("\"'[]=,.#\n\\ a1-{}", max_size=4))
def test_any_edit_is_read_or_refused_with_a_line(suite, start, length, text):
    edited = FORMAT_1[:start] + text + FORMAT_1[start + length :]
    try:
        defects = Expectations.from_document(parse_toml(edited, Path("known.toml")), COMPILERS, suite).defects
    except ConformError as error:
        assert 1 <= int(re.match(r"known\.toml:(\d+): \S", str(error))[1]) <= edited.count("\n") + 1
    else:
        assert all(defect.tests and defect.fails_with and defect.reason for defect in defects)


@given(VERSIONS, VERSIONS)
def test_a_short_bound_takes_in_its_whole_series(bound, version):
    major, minor, patch = bound
    assert (version in VersionRange.parse(f"<={major}.{minor}")) == (version < (major, minor + 1, 0))
    assert (version in VersionRange.parse(f" > {major}.{minor}")) == (version >= (major, minor + 1, 0))
    assert (version in VersionRange.parse(f">={major}.{minor}.{patch}, !=2")) == (version >= bound and version[0] != 2)


def operand(number, **fields):
    return replace(logical_shift(**fields), summary=f"probe: operand {number} is wrong", further=number > 1)


def applied(load, format_number, texts, *failures):
    text = FORMAT_1.replace("format = 1\n", f"format = {format_number}\n").replace('["seen: shr.b64"]', texts)
    return load(text).apply(outcome("shr/s64", "FAIL", *failures))


def test_each_failure_of_a_probe_needs_cover(load):
    assert applied(load, 2, '["operand 1"]', operand(1), operand(2)).code is Code.FAIL
    assert applied(load, 2, '["operand 1", "operand 2"]', operand(1), operand(2)).code is Code.XFAIL


def test_format_1_knew_only_first_failures_so_later_ones_go_with_them(load):
    excused = applied(load, 1, '["operand 1"]', operand(1), operand(2))
    assert (excused.code, [each.with_first for each in excused.failures]) == (Code.XFAIL, [False, True])
    assert applied(load, 1, '["operand 2"]', operand(1), operand(2)).code is Code.FAIL
    assert applied(load, 1, '["operand 1"]', operand(1), logical_shift(), operand(2)).code is Code.FAIL


@pytest.mark.parametrize(
    ("format_number", "text", "code"),
    [
        (2, "seen: shr.* amount", Code.FAIL),
        (2, "seen: shr.* a;", Code.XFAIL),
        (2, "expected: * shr.b64", Code.FAIL),
        (2, r"seen: shr.\\* a;", Code.FAIL),
        (2, r"result, a;\n", Code.XFAIL),
        (2, r"seen: shr.b64\n", Code.FAIL),
        (1, "seen: shr.* a;", Code.FAIL),
    ],
)
def test_a_star_stands_for_part_of_one_line(load, format_number, text, code):
    assert applied(load, format_number, f'["{text}"]', logical_shift()).code is code
