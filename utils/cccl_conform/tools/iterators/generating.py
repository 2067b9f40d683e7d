"""All the generated tests of the iterators."""

from __future__ import annotations

from cccl_conform.implementations.iterators import ITERATORS, THRUST
from cccl_conform.tools.catalogue.wrapping import wrap_long_lines
from cccl_conform.tools.iterators.pairs import tests_of_pairs
from cccl_conform.tools.iterators.singles import test_of_header, tests_of_one
from cccl_conform.tools.iterators.systems import tests_of_systems


def generate() -> dict[str, str]:
    """The text of each, by `<library>/<iterator>/<name>`."""
    files: dict[str, str] = {}
    for iterator in ITERATORS:
        tests = (*tests_of_one(iterator), *tests_of_systems(iterator), *tests_of_pairs(iterator))
        files |= {test.path: test.text for test in tests}
        # That of offset_iterator has its test in test/headers.
        if iterator.library == THRUST and iterator.name != "offset":
            files[f"{THRUST}/{iterator.name}/header.compile.pass.cpp"] = test_of_header(iterator)
    return wrap_long_lines(files)
