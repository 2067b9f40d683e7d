"""Properties of the readers of directives and of compilers' messages."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cccl_conform.backends.compilers.diagnostics import parse_errors
from cccl_conform.base.errors import MalformedTest
from cccl_conform.model.kinds import Build, Mode
from cccl_conform.testfiles.directives import Kind, parse_directives

LINES = {
    "REQUIRES": "cccl-3.0, !nvrtc",
    "UNSUPPORTED": "clang && c++17",
    "XFAIL": "gcc",
    "ADDITIONAL_COMPILE_FLAGS": "-DA=1, -DB",
    "MODES": "device, nvrtc",
    "BUILDS": "assertions",
    "TARGETS": "sm_90+",
    "LAUNCH": "grid=2,3 block=64 scratch=512",
    "SUBJECT": "cuda::offset_iterator",
}
names = st.sampled_from(sorted(LINES))
gaps = st.text(" \t", max_size=3)
code = st.sampled_from(
    ["", "int x;", "// Some prose: with a colon.", "// NOTE: so", "// cuda::ptx::bfind", "a ? b : c;"]
)


def soup(*words):
    return st.lists(st.sampled_from([*words, " ", "\n"]) | st.text(max_size=3), max_size=25).map("".join)


@given(st.lists(names, unique=True), st.data())
def test_order_spacing_and_other_lines_do_not_matter(chosen, data):
    plain = "".join(f"// {name}: {LINES[name]}\n" for name in sorted(chosen))
    parts = [(data.draw(code), "\n", "//", name, ":", LINES[name], "\n") for name in chosen]
    untidy = "".join(part + data.draw(gaps) for line in parts for part in line)
    assert parse_directives(untidy, Kind.RUN) == parse_directives(plain, Kind.RUN)


@pytest.mark.parametrize("name", LINES)
def test_each_directive_has_an_effect(name):
    assert parse_directives(f"// {name}: {LINES[name]}\n", Kind.RUN) != parse_directives("", Kind.RUN)


@given(st.lists(st.sampled_from(Mode), min_size=1), st.lists(st.sampled_from(Build), min_size=1), st.sampled_from(", "))
def test_lists_are_read_as_sets(modes, builds, separator):
    read = parse_directives(f"// MODES: {separator.join(modes)}\n// BUILDS: {separator.join(builds)}\n", Kind.RUN)
    assert (sorted(read.modes), sorted(read.builds)) == (sorted(set(modes)), sorted(set(builds)))


@st.composite
def slips(draw, word, letters):
    """`word` with a letter dropped, doubled, replaced or added."""
    at, letter = draw(st.integers(0, len(word) - 1)), draw(st.sampled_from(letters))
    slip = word[:at] + draw(st.sampled_from(["", word[at] * 2, letter, letter + word[at]])) + word[at + 1 :]
    return slip if slip != word else word + letter


@given(names, st.data())
def test_a_misspelt_directive_is_never_ignored(name, data):
    slip = data.draw(slips(name, "AEST") | st.sampled_from([name.lower(), name.title()]))
    with pytest.raises(MalformedTest, match="line 2"):
        parse_directives(f"int x;\n// {slip}: {LINES[name]}\n", Kind.RUN)


@given(names, st.sampled_from(["int x; // {}: {}", "/* {}: {} */", "// {} {}", "// {}:", "// {}: ,"]))
def test_a_misplaced_or_empty_directive_is_never_ignored(name, form):
    with pytest.raises(MalformedTest, match="line 1"):
        parse_directives(form.format(name, LINES[name]), Kind.RUN)


@given(slips("expected-error", "aer_ ") | st.sampled_from(["expected-warning", "Expected-Error", "expect error"]))
def test_a_misspelt_mark_is_never_ignored(mark):
    # The first line makes the file a valid .fail.cpp without the second.
    with contextlib.suppress(MalformedTest):
        read = parse_directives(f"a; // expected-error {{{{x}}}}\nb; // {mark} {{{{y}}}}\n", Kind.FAIL)
        assert read.expected_errors == {1: ("x",), 2: ("y",)}


texts = st.text("abc :<>'\"()", min_size=1).map(str.strip).filter(bool)


@given(st.dictionaries(st.integers(1, 30), st.lists(texts, min_size=1, max_size=3).map(tuple), min_size=1))
def test_marks_keep_their_lines_and_texts(marks):
    lines = ["f();"] * 30
    for number, alternatives in marks.items():
        lines[number - 1] += " // expected-error " + " ".join(f"{{{{{text}}}}}" for text in alternatives)
    assert parse_directives("\n".join(lines), Kind.FAIL).expected_errors == marks


@given(
    st.lists(st.tuples(st.sampled_from([*LINES, "TENSOR_MAP", "FOLDS", "EMITS"]), soup(*"=,+'\"\\0", *LINES.values()))),
    soup("//", "expected-error", "@+1", "{{", "}}", ";"),
    st.sampled_from(Kind),
)
def test_any_text_is_read_or_refused_in_words(directives, rest, kind):
    try:
        read = parse_directives("".join(f"// {name}: {value}\n" for name, value in directives) + rest, kind)
    except MalformedTest as error:
        assert str(error)
    else:
        assert read.modes
        assert read.builds
        assert bool(read.expected_errors) == (kind == Kind.FAIL)


paths = st.sampled_from(["/t/a.fail.cpp", "/t/with space/b.cpp", "/t/copy (2)/c.cpp", "/t/12:30:05/d.cpp", "/t/é.cpp"])
places = st.tuples(paths, st.integers(1, 9999))
messages = st.sampled_from(["no match for 'f(1)'", 'identifier "x" is undefined', "static assertion failed: a: b"])
HEADER = "/lib/cuda/header.h"


def gcc(severity, place, message, origin):
    trail = f"{place[0]}: In function 'void f()':\n"
    if origin:
        trail = f"{place[0]}: In instantiation of 'void g(T) [with T = int]':\n"
        trail += "{}:{}:7:   required from here\n".format(*origin)
    return f"{trail}{place[0]}:{place[1]}:3: {severity}: {message}\n{HEADER}:1:1: note: declared here\n"


def clang(severity, place, message, origin):
    trail = "{}:{}:7: note: in instantiation of function 'g<int>' requested here\n".format(*origin) if origin else ""
    return f"In file included from {place[0]}:1:\n{place[0]}:{place[1]}:3: {severity}: {message}\n{trail}"


def edg(severity, place, message, origin):
    echo = f'  puts("{HEADER}(1): error: echoed"); // expected-error {{{{echoed}}}}\n  ^\n'
    trail = (
        f'          detected during instantiation of "void g(T)" at line {origin[1]} of {origin[0]}\n' if origin else ""
    )
    return f"{place[0]}({place[1]}): {severity}: {message}\n{echo}{trail}\n"


@given(
    st.sampled_from([gcc, clang, edg]),
    st.lists(st.tuples(st.sampled_from(["error", "warning"]), places, messages, st.none() | places), max_size=6),
)
def test_each_error_keeps_its_own_place_message_and_origin(style, reports):
    errors = parse_errors("".join(style(*report) for report in reports))
    assert [(error.locations, error.message) for error in errors] == [
        ([place, origin] if origin else [place], message)
        for severity, place, message, origin in reports
        if severity == "error"
    ]
    assert not any(error.says("echoed") for error in errors)


@given(places, st.integers(0, 50), st.integers(1, 3))
def test_an_error_after_an_instantiation_does_not_inherit_its_origin(origin, further, count):
    """g++ prints nothing between the two."""
    later = (origin[0], origin[1] + further)
    log = gcc("error", (HEADER, 5), "first", origin) + f"{HEADER}:6:1: error: again\n" * count
    *inside, after = parse_errors(log + "{}:{}:1: error: typo\n".format(*later))
    assert [error.locations[1:] for error in inside] == [[origin]] * (count + 1)
    assert after.locations == [later]


@given(
    soup(
        *(
            "a.cpp",
            ":1:",
            ":2:3: ",
            "(4): ",
            "error: ",
            "note: ",
            "^",
            "  ",
            "'",
            '"',
            "<",
            ">",
            "substitution failed:",
        ),
        *(": In instantiation of ", "        at line 3", "no matching function for call to '", "At end of source: "),
    )
)
def test_any_log_is_read(log):
    for error in parse_errors(log):
        assert error.locations
        assert error.message in log
        assert error.says(error.message) or error.message.startswith(("rejected", "ambiguous", "no member"))
        assert all(error.says(str(phrase)) for phrase in error.phrases())
