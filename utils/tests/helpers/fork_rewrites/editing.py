"""How a rewrite finds its place in a header while quoting little of it."""

import re
from dataclasses import dataclass

_END_OF_TARGET_CONDITION = r"(?:(?<=>= \d{3})|(?<=>= \d{4})|(?<=_ALL))\n"


@dataclass(frozen=True)
class Edit:
    """Replaces the text around `marker`: from the last match of `begin` before it to the first of `end` after it."""

    marker: str
    new: str
    begin: str = ""
    end: str = ""

    def applied(self, text):
        assert text.count(self.marker) == 1, f"{self.marker!r} occurs {text.count(self.marker)} times"
        start = text.index(self.marker)
        stop = start + len(self.marker)
        if self.begin:
            start = max(found.start() for found in re.finditer(self.begin, text) if found.start() <= start)
        if self.end:
            stop = re.compile(self.end).search(text, stop).end()
        return text[:start] + self.new + text[stop:]


def statement(marker, new):
    """The asm statement that holds the marker."""
    return Edit(marker, new, r"\basm\b", r"\);(?=\n)")


def branch(marker, new):
    """What a wrapper does on the targets that have its instruction."""
    return Edit(marker, f"\n{new}\n", _END_OF_TARGET_CONDITION, r"(?=#  else)")


def wrapper(marker, new):
    """A whole wrapper, with the declaration of its guard."""
    return Edit(marker, f"{new}\n", r'extern "C"', r"(?=#endif)")


@dataclass(frozen=True)
class Rewrite:
    name: str
    header: str
    edits: list
    tests: list  # relative to test/
    copy: int = 0  # rewrites of the same code go in different copies

    def apply(self, root):
        text = (root / self.header).read_text()
        for edit in self.edits:
            text = edit.applied(text)
        (root / self.header).write_text(text)


def ptx(name, family, edits, directory, *tests):
    """A test's name needs no suffix if it is a .compile.pass.cpp."""
    files = [test if test.endswith(".cpp") else f"{test}.compile.pass.cpp" for test in tests]
    header = f"cuda/__ptx/instructions/generated/{family}.h"
    return Rewrite(name, header, edits, [f"ptx/{directory}/{file}" for file in files])
