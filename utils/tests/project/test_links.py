"""Every link between the pages, and every page that a source file names, leads somewhere."""

import re

import pytest

from driving import ROOT, write_files

_FENCED = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
_CODE = re.compile(r"`[^`\n]*`")
_LINK = re.compile(r"\]\(([^):\s]+)\)")
_HEADING = re.compile(r"^#+ (.*)", re.MULTILINE)
_MENTION = re.compile(rb"\bdocs/[\w/.-]+\.md")
_SOURCE_DIRECTORIES = (".ci", "cmake", "docs", "examples", "support", "test", "utils")


def prose(page):
    return _FENCED.sub("", page.read_text())


def anchors(page):
    """As GitHub makes them."""
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in _HEADING.findall(prose(page))}


def links(page):
    """Each relative link, with the file and the anchor that it names."""
    for link in _LINK.findall(_CODE.sub("", prose(page))):
        path, _, anchor = link.partition("#")
        yield link, (page.parent / path).resolve() if path else page, anchor


def broken_links(page):
    return [link for link, file, anchor in links(page) if not file.exists() or (anchor and anchor not in anchors(file))]


@pytest.fixture(scope="module")
def files():
    paths = [*ROOT.iterdir(), *(path for name in _SOURCE_DIRECTORIES for path in (ROOT / name).rglob("*"))]
    return [path for path in paths if path.is_file() and path.suffix != ".pyc"]


def test_a_missing_page_or_heading_is_noticed(tmp_path):
    text = "# A `b`, c\n[1](#a-b-c) [2](#d) [3](other.md#e) [4](other.md#f) [5](gone.md) [6](https://x.test) `[7](g)`\n"
    write_files(tmp_path, {"page.md": text, "other.md": "## E\n```sh\n# f\n```\n"})
    assert broken_links(tmp_path / "page.md") == ["#d", "other.md#f", "gone.md"]


def test_links_resolve(files):
    pages = [path for path in files if path.suffix == ".md"]
    assert pages
    assert [f"{page.relative_to(ROOT)}: {link}" for page in pages for link in broken_links(page)] == []


def test_pages_that_sources_name_exist(files):
    named = {(path, name.decode()) for path in files for name in _MENTION.findall(path.read_bytes())}
    assert named
    assert [f"{path.relative_to(ROOT)}: {name}" for path, name in named if not (ROOT / name).is_file()] == []
