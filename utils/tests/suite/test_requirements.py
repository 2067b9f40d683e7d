"""Tests and the requirements pages name the same ids."""

import re
from collections import Counter

import pytest

from cccl_conform.base.documents import read_toml
from cccl_conform.reports.requirement_pages import with_grounds
from cccl_conform.tools.catalogue.loading import FAMILIES
from driving import ROOT

_ROW = re.compile(r"^\| `([\w.-]+\.[\w.-]+)` \|", re.MULTILINE)
_IDS = re.compile(r"^// *((?:\[[\w.-]+\] *)+)\S", re.MULTILINE)


@pytest.fixture(scope="module")
def defined():
    pages = (page.read_text() for page in (ROOT / "docs/reference/requirements").glob("*.md"))
    return Counter(name for page in pages for name in _ROW.findall(page) if not name.endswith(".cpp"))


@pytest.fixture(scope="module")
def named():
    """By test, the ids that open its claim."""
    claims = {str(test.relative_to(ROOT)): _IDS.search(test.read_text()) for test in (ROOT / "test").rglob("*.cpp")}
    assert claims
    return {test: re.findall(r"\[(.+?)\]", claim[1]) if claim else [] for test, claim in claims.items()}


def test_each_test_names_a_requirement_and_makes_a_claim(named):
    assert [test for test, ids in named.items() if not ids] == []


def test_each_id_that_a_test_names_is_defined(named, defined):
    assert {name: test for test, ids in named.items() for name in ids if name not in defined} == {}


def test_each_requirement_is_defined_once_and_has_a_test(named, defined):
    assert [name for name, count in defined.items() if count > 1] == []
    assert sorted(set(defined).difference(*named.values())) == []


def test_each_rule_has_its_grounds_once_and_a_family_has_none(defined):
    data = read_toml(ROOT / "utils/cccl_conform/model/grounds.toml").data
    stated = [rule for rules in [*data["documented"].values(), data["suite"]["rules"]] for rule in rules]
    families = {f"ptx.{path.stem}" for path in FAMILIES.glob("*.toml")}
    assert sorted(stated) == sorted(defined.keys() - families), "give each rule its grounds in model/grounds.toml"


@pytest.mark.parametrize("page", sorted((ROOT / "docs/reference/requirements").glob("*.md")), ids=lambda p: p.name)
def test_the_page_shows_those_grounds(page):
    text = page.read_text()
    assert with_grounds(text) == text, "run `cccl-conform generate`"
    assert "missing from" not in text
    assert with_grounds(text.replace("| the suite's own |", "| documented |").replace("| documented (", "| (")) == text
    assert ("(#what-the-suite-adds)" in text) == ("## What the suite adds" in text)
