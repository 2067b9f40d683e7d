"""The matrix file: what it means, and what is said of a bad one."""

import re

import pytest
import tomlkit
from hypothesis import given
from hypothesis import strategies as st

from cccl_conform.base.errors import ConformError
from cccl_conform.gate.matrix.definition import Matrix, label_of
from driving import ROOT

NAMED = """\
format = 1

[parameters]
cxx = "g++"
arch = ["sm_90a", "sm_100f"]
isolate = true

[axes]
std = [17, 20]

[axes.compiler]
default = {}
clang = { cxx = "clang++", modes = ["host"] }
"cuda-12.9" = { cuda = "toolkits/12.9", cxx = "bin/g++", expectations = "none" }

[[exclude]]
std = 20
compiler = ["clang", "cuda-12.9"]
"""


def read(directory, content):
    (directory / "m.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return Matrix.read(directory / "m.toml")


def test_cells_are_the_product_less_the_exclusions(tmp_path):
    assert [label_of(cell.values) for cell in read(tmp_path, NAMED).cells] == [
        "std=17 compiler=default",
        "std=17 compiler=clang",
        "std=17 compiler=cuda-12.9",
        "std=20 compiler=default",
    ]


def test_an_axis_overrides_the_fixed_parameters_and_paths_start_at_the_file(tmp_path):
    matrix = read(tmp_path, NAMED)
    common = {"std": "17", "arch": "sm_90a,sm_100f", "isolate": "1"}
    assert [matrix.params(cell) for cell in matrix.cells[:3]] == [
        {**common, "cxx": "g++"},
        {**common, "cxx": "clang++", "modes": "host"},
        {**common, "cxx": f"{tmp_path}/bin/g++", "cuda": f"{tmp_path}/toolkits/12.9", "expectations": "none"},
    ]


def test_a_file_saved_on_windows_is_the_same_matrix(tmp_path):
    saved = "\ufeff# a comment\r\n" + NAMED.replace("\n", "  \r\n")
    assert read(tmp_path, saved).identity == read(tmp_path, NAMED).identity
    assert read(tmp_path, NAMED.replace("sm_90a", "sm_90")).identity != read(tmp_path, NAMED).identity


def test_the_example_and_the_manual_agree_with_the_reader(tmp_path):
    assert len(Matrix.read(ROOT / "examples/matrix.toml").cells) == 12
    [shown] = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/guide/matrix.md").read_text(), re.DOTALL)
    assert len(read(tmp_path, shown).cells) == 22


AXES = "format = 1\n[axes]\nstd = [17, 20]\n"
BAD = [
    ("format = 1\n[axes\n", 2, "invalid TOML"),
    ("[axes]\nstd = [17]\n", 1, "'format' is missing"),
    ("format = 2\n[shape]\n", 1, "format 2 is newer"),
    ("format = 1\n[axis]\n", 2, "did you mean 'axes'?"),
    ("format = 1\n", 1, "needs [axes]"),
    (AXES + 'imp = ["3.0"]\n', 4, "did you mean 'impl'?"),
    (AXES + "impl = []\n", 4, "has no values"),
    (AXES + 'impl = "3.0"\n', 4, "must be a list"),
    (AXES + 'impl = [\n  "3.0",\n  3.10,\n]\n', 6, "in quotes"),
    (AXES + 'impl = ["3.0", " 3.0"]\n', 4, "listed twice"),
    (AXES + 'impl = [""]\n', 4, "has no value"),
    (AXES + 'arch = ["sm90"]\n', 4, "not a target"),
    (AXES + "[axes.compiler]\nold = { std = 17 }\n", 4, "'std' and 'compiler' both set std"),
    (AXES + '[axes.compiler]\nold = { cx = "g++" }\n', 5, "did you mean 'cxx'?"),
    (AXES + '[axes.compiler]\nold = "g++"\n', 5, "must be a table"),
    (AXES + '[axes.compiler]\ncuda-12.9 = { cuda = "/opt" }\n', 5, 'as in "cuda-12.9"'),
    (AXES + '[parameters]\nmodes = "gpu"\n', 5, "expected one of host, device, nvrtc"),
    (AXES + "[[exclude]]\nstd = 23\n", 5, "has no value '23'"),
    (AXES + '[[exclude]]\nimpl = "3.0"\n', 5, "unknown key 'impl'"),
    (AXES + "[[exclude]]\n", 4, "at least one axis"),
    (AXES + "[[exclude]]\nstd = [17, 20]\n", 4, "every cell is excluded"),
    (AXES + f"seed = {list(range(501))}\n", 2, "1002 cells, and the limit is 1000"),
    ('tests = ["ceil_dvi"]\n' + AXES, 1, "did you mean 'ceil_div'?"),
    ("tests = []\n" + AXES, 1, "'tests' is empty"),
    (AXES + "#" * (4 << 20), 1, "larger than the limit"),
]


@pytest.mark.parametrize(("text", "line", "cause"), BAD, ids=[cause for _, _, cause in BAD])
def test_a_bad_file_is_refused_with_its_line_and_cause(tmp_path, text, line, cause):
    with pytest.raises(ConformError, match=rf"m\.toml:{line}: .*{re.escape(cause)}"):
        read(tmp_path, text)


_KEYS = st.sampled_from(["impl", "std", "modes", "arch", "cxx", "seed", "compiler"])
_VALUES = st.recursive(
    st.sampled_from([17, 20, "host", "3.0", "sm_90", "", "a\0", "~nobody", 3.2, True]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=3),
    max_leaves=6,
)


@given(
    st.dictionaries(_KEYS, _VALUES, max_size=3),
    st.dictionaries(st.sampled_from(["tests", "parameters", "exclude"]), _VALUES, max_size=1),
)
def test_any_document_gives_distinct_cells_or_a_located_error(tmp_path_factory, axes, others):
    try:
        cells = read(tmp_path_factory.getbasetemp(), tomlkit.dumps({"format": 1, "axes": axes, **others})).cells
    except ConformError as error:
        assert re.search(r"m\.toml:\d+: ", str(error))
    else:
        assert len({label_of(cell.values) for cell in cells}) == len(cells) > 0
