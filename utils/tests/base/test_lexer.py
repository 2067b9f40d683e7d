"""The one reader of C++ comments and literals."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cccl_conform.base import lexer

PIECES = ["a", " ", "\n", "//", "/*", "*/", '"', "'", "\\", 'R"(', ')"', "1'0", "{", "}"]


@pytest.mark.parametrize(
    ("text", "without_comments", "code_only"),
    [
        ('f("//") // g', 'f("//")  ', 'f("")  '),
        ("a /* b\nc */ d", "a  \n d", "a  \n d"),
        ("a // b \\\nc\nd", "a  \n\nd", "a  \n\nd"),
        ("'\"' /* a */ '\"'", "'\"'   '\"'", '""   ""'),
        ("1'000 /* a */ + 2'000", "1'000   + 2'000", "1'000   + 2'000"),
        ('R"x(")//\n)x" b', 'R"x(")//\n)x" b', 'R""\n b'),
    ],
)
def test_comments_and_literals_are_told_from_code(text, without_comments, code_only):
    assert (lexer.without_comments(text), lexer.code_only(text)) == (without_comments, code_only)


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_lines_and_offsets_are_kept(text):
    assert lexer.without_comments(text).count("\n") == lexer.code_only(text).count("\n") == text.count("\n")
    assert list(map(len, lexer.blanked(text).split("\n"))) == list(map(len, text.split("\n")))
