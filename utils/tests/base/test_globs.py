"""Lists of patterns mean what each pattern means alone, however many there are."""

import fnmatch

from cccl_conform.base.globs import matches_any
from cccl_conform.implementations import facilities


def test_any_one_pattern_must_match_the_whole_text():
    patterns = ("ptx/shr/*", "headers/cuda_ptx.?")
    texts = ("test/ptx/shr/a/b.cpp", "test/headers/cuda_ptx.h", "test/headers/cuda_ptx.hpp", "ptx/shr/a.cpp")
    assert [matches_any(text, patterns, "test/") for text in texts] == [True, True, False, False]
    assert not matches_any("", ())


def test_the_patterns_of_the_parts_are_translated_once(monkeypatch):
    path = "test/iterator/cuda/zip/over_cuda_discard.pass.cpp"
    parts = facilities.parts_of(path)
    monkeypatch.setattr(fnmatch, "translate", None)
    fnmatch._compile_pattern.cache_clear()
    assert len(parts) == 2
    assert facilities.parts_of(path) == parts
