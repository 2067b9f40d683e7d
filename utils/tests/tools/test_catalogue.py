"""The catalogue's format, and the generator's handling of files."""

import re
import subprocess

import pytest

from cccl_conform import cli
from cccl_conform.base.errors import ConformError
from cccl_conform.base.versions import Version
from cccl_conform.tools.catalogue import generating
from cccl_conform.tools.catalogue.loading import load_catalogue
from driving import ROOT, write_files

HEAD = 'format = 1\nsummary = "Counts."\nsince = "3.0"\nisa = "2.0"\neffects = "none"\n'
POPC = f"""{HEAD}
[[forms]]
wrapper = "u32 popc(<type> a)"
ptx = "popc.<type> result, a;"
axes.type = ["b32", "b64"]
"""


@pytest.fixture
def load(tmp_path):
    def load(text):
        write_files(tmp_path, {"popc.toml": text})
        return load_catalogue(tmp_path)[0]

    return load


@pytest.fixture
def generate(tmp_path):
    def generate(text, *flags):
        write_files(tmp_path, {"families/popc.toml": text})
        return cli.main(["generate", f"--families={tmp_path / 'families'}", f"--output={tmp_path / 'out'}", *flags])

    return generate


@pytest.fixture(scope="module")
def forms():
    return [form for family in load_catalogue() for form in family.forms]


def test_the_committed_tests_are_up_to_date(capsys):
    assert cli.main(["generate", "--check"]) == 0, capsys.readouterr().out


@pytest.mark.slow
def test_every_generated_test_is_formatted():
    paths = [path for path in ROOT.glob("test/ptx/*/*.cpp") if generating.is_generated(path.read_bytes())]
    assert len(paths) > 2500
    subprocess.run(["clang-format", "--dry-run", "--Werror", *paths], check=True)


@pytest.mark.parametrize(("release", "documented"), [((3, 0, 1), 1813), ((3, 4, 2), 1694)])
def test_a_release_owes_as_many_forms_as_its_reference_lists(forms, release, documented):
    # The reference describes shfl_sync in prose, apart from its lists.
    owed = [form for form in forms if form.availability.is_owed_by(Version(release)) and form.family != "shfl_sync"]
    assert len(owed) == documented


def test_the_coverage_page_counts_the_catalogue(forms):
    page = (ROOT / "docs/reference/ptx-coverage.md").read_text()
    counted = {name: int(count) for name, count in re.findall(r"^\| `(\w+)` \| (\d+) \| \d+ \|", page, re.MULTILINE)}
    assert counted == {family: sum(form.family == family for form in forms) for family in {f.family for f in forms}}


def test_axes_multiply_and_narrow(load):
    family = load(f"""{HEAD}targets = "sm_80+"
[[forms]]
wrapper = "void put<_hint>(.<op>, <op.type>* p, const u32 v[<count>*2], <hint?u64 policy>)"
ptx = "put.<op><.hint>.<op.type> [global(p)], {{v}}, <hint?policy>;"
axes.count = [2]
axes.op = [
  {{ is = ["min", "max"], type = ["u32", "s32"] }},
  {{ is = "add", type = "f32", targets = "sm_100f", until = "3.2" }},
]
illegal.op = ["inc"]
""")
    assert len(family.forms) == 10
    assert [form.mnemonic for form in family.illegal] == ["put.inc.f32", "put.inc.L2::cache_hint.f32"]
    first, last = family.forms[0], family.forms[-1]
    assert (first.signature.wrapper, first.instructions) == ("put", ("put.min.u32 [global(p)], {v};",))
    assert last.signature.wrapper == "put_L2_cache_hint"
    assert last.instructions == ("put.add.L2::cache_hint.f32 [global(p)], {v}, policy;",)
    assert [parameter.count for parameter in last.signature.parameters] == [0, 4, 0]
    assert (first.availability.isa, str(first.availability.targets)) == ((2, 0), "sm_80+")
    assert (last.availability.isa, str(last.availability.targets)) == ((7, 4), "sm_100f")
    assert [last.availability.is_owed_by(Version(v)) for v in [(2, 8, 5), (3, 0), (3, 1, 9), (3, 2, 0)]] == [0, 1, 1, 0]


def test_a_file_saved_on_windows_reads_the_same(load):
    assert load(b"\xef\xbb\xbf" + POPC.replace("\n", "  \r\n").encode()) == load(POPC)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2", ":1: format 2 is newer"),
        ("format = 1", "", "'format' is missing"),
        ("Counts.", " ", ":2: 'summary' is empty"),
        ("isa =", "iza =", ":4: unknown key 'iza'; did you mean 'isa'"),
        ('isa = "2.0"', "isa = 2.0", ":4: 'isa' must be a string"),
        ('isa = "2.0"', 'isa = "two"', ":4: isa = 'two' is not a version"),
        ('isa = "2.0"', "", "neither the entry nor its family has the key 'isa'"),
        ('"none"', '"keep"', ":5: unknown effects 'keep'; did you mean 'kept'"),
        ('"none"', '"none"\ntargets = "sm90"', ":6: 'sm90' is not a target"),
        ('"none"', '"none"\ntargets = "not sm_90"', "without 'not'"),
        ('"b64"]', '{ is = "b64", targets = "sm_90a", owed_on = "sm_100+" }]', "no target is among both"),
        ('"b64"]', '{ is = "b64", sinse = "3.1" }]', "nothing uses the key 'sinse' of the axis 'type'"),
        ("popc(<type>", "popc(<tipe>", "unknown axis 'tipe'; did you mean 'type'"),
        ("popc(<type>", "popc(<type.name>", "no value of the axis 'type' has the key 'name'"),
        ("popc(<type>", "popc(<type", "is not a placeholder"),
        ("popc(<type>", "popc(<type?b32", "has no closing >"),
        ("popc(", "popc(.relase, ", ":8: no tag stands for .relase; did you mean 'release'"),
        ("u32 popc", "popc", ":8: 'popc(b32 a)' is not a signature"),
        ("u32 popc", "int popc", ":8: unknown type 'int'"),
        (" a)", " a[1-1])", ":8: the array 'a' has no elements"),
        (" a)", " data)", ":8: the parameter name 'data' is taken"),
        (", a;", ", b;", ":9: the operand 'b' is no parameter"),
        ("result, a;", "result;", ":9: popc.b32 has no operand for 'a'"),
        (", a;", ", a", ":9: 'popc.b32 result, a' is not one instruction"),
        ('"b64"]', '"b32"]', "an earlier form has the same call"),
        ('"b64"]', '"<type>"]', "refers to itself"),
        ('"b64"]', "1.5]", ":10: an axis holds strings"),
        ('["b32", "b64"]', "[]", ":10: the axis 'type' must have between"),
        ('"b64"]', '"b64"]\naxes.mode = ["x"]', ":11: the entry does not use its axis 'mode'"),
        ('"b64"]', '"b64"]\nuntil = "2.8"', "no release owes any form of this entry"),
        ('"b64"]', '"b64"]\nillegal.type = ["b32"]', "is both legal and illegal"),
        ('"b64"]', '"b64"]\nillegal.tpye = ["b16"]', "the entry does not use its axis 'tpye'"),
        ("[[forms]]", "[[illegal]]", "has no [[forms]]"),
    ],
)
def test_a_mistake_is_named_with_its_line(load, old, new, message):
    assert old in POPC
    with pytest.raises(ConformError, match=r"popc\.toml:\d+: ") as error:
        load(POPC.replace(old, new))
    assert message in str(error.value)


def test_only_stale_generated_files_are_removed(generate, tmp_path):
    assert generate(POPC) == 0
    directory = tmp_path / "out/popc"
    by_hand = {"values.pass.cpp": "// [ptx.popc] Mine.\n", "popc.b64.notes.md": "// Generated from the notes\n"}
    write_files(directory, by_hand)
    assert (directory / "popc.b64.compile.pass.cpp").exists()

    assert generate(POPC.replace(', "b64"', "")) == 0
    assert {path.name for path in directory.glob("*b64*")} == {"popc.b64.notes.md"}
    assert {name: (directory / name).read_text() for name in by_hand} == by_hand


def test_a_file_written_by_hand_is_never_overwritten(generate, tmp_path, capsys):
    write_files(tmp_path, {"out/popc/popc.b32.compile.pass.cpp": "// Mine.\n"})
    assert generate(POPC) == 2
    assert "is in the way of a generated test" in capsys.readouterr().err
    assert [path.read_text() for path in (tmp_path / "out/popc").iterdir()] == ["// Mine.\n"]


def test_check_names_each_difference_and_writes_nothing(generate, tmp_path, capsys):
    generate(POPC)
    assert generate(POPC, "--check") == 0
    edited, removed = (tmp_path / f"out/popc/popc.{name}.compile.pass.cpp" for name in ("b32", "b64"))
    removed.rename(removed.with_name("old.compile.pass.cpp"))
    edited.write_text(edited.read_text().replace("popc.b32 result", "popc.b64 result"))
    capsys.readouterr()

    assert generate(POPC, "--check") == 1
    assert capsys.readouterr().out.splitlines()[:3] == [
        f"missing: {removed}",
        f"outdated: {edited}",
        f"stale: {removed.with_name('old.compile.pass.cpp')}",
    ]
    assert not removed.exists()
    assert "popc.b64 result" in edited.read_text()


def test_another_catalogue_cannot_replace_the_suites_tests(tmp_path, capsys):
    write_files(tmp_path, {"popc.toml": POPC})
    assert cli.main(["generate", f"--families={tmp_path}"]) == 2
    assert "--families needs --output" in capsys.readouterr().err
