"""JUnit, Markdown, the terminal's summary and the HTML page."""

import subprocess
from dataclasses import replace
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from cccl_conform.base.errors import ConformError
from cccl_conform.gate.verdict import Verdict
from cccl_conform.model.kinds import FailureKind, Harm, Mode, NotRun
from cccl_conform.model.outcomes import Failure
from cccl_conform.model.setups import CompilerName, Setup
from cccl_conform.reports import junit, markdown, page, reproducer, terminal
from cccl_conform.reports.content import Report
from gating import ROUNDS_DOWN, TINY_TESTS, outcome, results, tiny_cccl, wrong_instruction, wrong_value

MIXED = results(
    outcome("prmt/a", "PASS"),
    outcome("prmt/b", "COMPILED", reason="not run: no GPU"),
    outcome("prmt/c", "UNSUPPORTED", reason="requires cccl-3.1"),
    outcome("prmt/d", "PASS", reference=True),
    outcome("shl/a", "XPASS", reason="an old bug"),
    outcome("bfind/a", "XFAIL", wrong_value(known="a known bug"), reason="a known bug", link="https://example.org/1"),
    outcome("shr/a", "FAIL", wrong_instruction("shr.s64", "shr.b64", detail="shr.b64 %rd1, %rd2, %r1;")),
    also_owed=["test/ptx/shr/b.pass.cpp/device"],
)
COMPILERS = {mode: CompilerName(kind, "") for mode, kind in zip(Mode, ("gcc", "nvcc", "nvrtc"), strict=True)}
AWKWARD = '</pre><b id="x">&amp; ]]> \x1b[2J \0 \udcff ``` | @someone [a](b)\n# x'


def report_of(*runs):
    return Report.of([(run.setup.label, Verdict.of(run)) for run in runs])


@pytest.fixture(scope="module")
def awkward():
    failure = Failure(FailureKind.VALUE, *[AWKWARD] * 5, target=AWKWARD, command=AWKWARD)
    failed = outcome(f"{AWKWARD}/a", "FAIL", failure, claim=AWKWARD, reason=AWKWARD, reproduce=AWKWARD)
    known = outcome("a/b", "XFAIL", failure, reason=AWKWARD, link="javascript:print()")
    return report_of(replace(results(failed, known), setup=Setup(AWKWARD, "1", AWKWARD), paths=[AWKWARD]))


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def values(self, name):
        return [attributes[name] for _, attributes in self.tags if name in attributes]


def test_the_summary_separates_new_known_fixed_and_not_run():
    text = terminal.render(report_of(MIXED))
    parts = ["New failures:", "emitted:   shr.b64", "Known defects:", "a known bug", "now fixed:", "an old bug"]
    parts += ["Not run:", "compiled only: no GPU", "requires cccl-3.1", "does not count:", "2 passed, 1 failed"]
    parts += ["1 of 8 results is missing", "cccl 3.0.1 (device mode only) does not conform: 1 new finding"]
    positions = [text.index(part) for part in parts]
    assert positions == sorted(positions)


def test_junit_never_shows_what_was_not_run_as_passed():
    root = ElementTree.fromstring(junit.render(report_of(MIXED)))
    states = {case.get("name").split(".")[0][9:]: [child.tag for child in case] for case in root[0].iter("testcase")}
    assert states == {
        **{name: [] for name in ("prmt/a", "shl/a")},
        **{name: ["skipped"] for name in ("prmt/b", "prmt/c", "prmt/d", "bfind/a")},
        "shr/a": ["failure"],
        "shr/b": ["error"],
    }
    assert [root[0].get(name) for name in ("tests", "failures", "errors", "skipped")] == ["8", "1", "1", "4"]


def test_junit_of_a_run_that_judged_nothing_has_an_error():
    root = ElementTree.fromstring(junit.render(report_of(results(outcome("a/a", "UNSUPPORTED")))))
    assert root.get("errors") == "1"


def test_a_doubt_from_outside_keeps_good_runs_from_conforming():
    report = Report.of([("a", Verdict.of(results(outcome("a/a", "PASS"))))], ["shard 2 is lost"])
    assert report.status == 2
    assert all("shard 2 is lost" in module.render(report) for module in (terminal, markdown, junit, page))


def test_the_grid_leads_to_each_finding_and_needs_nothing_else():
    other = results(outcome("shr/a", "FAIL", wrong_instruction("shr.s64", "shr.b64")), version="3.2.0")
    parsed = Page(page.render(report_of(MIXED, other)))
    assert sorted(parsed.values("href")) == ["#f1", "#f1", "#f2", "#f3", "https://example.org/1"]
    assert parsed.values("id") == ["f1", "f2", "f3"]
    assert not parsed.values("src")
    for shown in ("in cccl 3.0.1; cccl 3.2.0", "shr.s64 result, a;", "shr.b64 %rd1, %rd2, %r1;"):
        assert shown in parsed.text


def test_awkward_text_stays_text_on_the_page(awkward):
    parsed = Page(page.render(awkward).encode().decode())
    assert not {"b", "script"} & {tag for tag, _ in parsed.tags}
    assert all(link.startswith("#") for link in parsed.values("href"))
    assert '</pre><b id="x">&amp; ]]> \\x1b[2J \\x00 \\udcff' in parsed.text


def test_awkward_text_stays_text_in_junit_and_on_a_terminal(awkward):
    assert '</pre><b id="x">&amp; ]]>' in ElementTree.fromstring(junit.render(awkward)).find(".//failure").text
    assert terminal.render(awkward, verbose=True).replace("\n", "").isprintable()


def test_awkward_text_stays_text_in_markdown(awkward):
    prose = "".join(markdown.render(awkward).split("````")[::2])
    assert "\\</pre\\>" in prose
    assert not [
        raw for raw in ("<b id", "@someone", "[a](b)", "\n# x", "javascript") if raw in prose.replace("\\<", "")
    ]


def test_markdown_fits_in_a_comment():
    long = Failure(FailureKind.VALUE, *["x" * 2000] * 4)
    many = (outcome(f"f{n}/a", "FAIL", replace(long, where=f"{n}" * 999), claim=f"[id{n}] " * 200) for n in range(99))
    text = markdown.render(report_of(results(*many)))
    assert len(text) < 65536
    assert text.count("```") % 2 == 0
    assert "left out for size" in text


def reproduce(failed, root, directory):
    made = reproducer.make(failed, failed.failures[0], Setup("cccl", "3.0.1", str(root), COMPILERS))
    (directory / made.file_name).write_text(made.text)
    return made, subprocess.run(made.command, shell=True, cwd=directory, capture_output=True, text=True)


def test_a_host_reproducer_stands_alone_and_shows_the_failure(judge, write_tests, tmp_path):
    broken, sound = tiny_cccl(tmp_path / "it's broken", ROUNDS_DOWN), tiny_cccl(tmp_path / "sound")
    failed = judge(write_tests(TINY_TESTS), impl=broken, modes="host")["remainder.pass.cpp/host"]
    made, finished = reproduce(failed, broken, tmp_path)
    assert (finished.stdout, made.text.count("\n") <= 30) == ("wrong\n", True), finished.stderr
    assert (finished.returncode, reproduce(failed, sound, tmp_path)[1].returncode) == (1, 0)


@pytest.fixture
def nvcc_on_path(toolkit, monkeypatch):
    monkeypatch.setenv("PATH", f"{toolkit.root}/bin", prepend=":")
    monkeypatch.setenv("LIBRARY_PATH", str(toolkit.libraries), prepend=":")  # the wheel's nvcc looks in lib64 only


def test_a_probes_reproducer_is_short_and_prints_the_ptx(judge, write_tests, toolkit, tmp_path, nvcc_on_path):
    test = """
        // [ptx.shr] A claim that does not hold.
        #include <cuda/ptx>
        #include "test_macros.h"
        // EMITS: shl.b32 result, a, b;
        TEST_PROBE uint32_t probe(uint32_t a, uint32_t b)
        {
          ASSERT_SAME_TYPE(decltype(cuda::ptx::shr(a, b)), uint32_t);
          return cuda::ptx::shr(a, b);
        }
    """
    [failed] = judge(write_tests({"a.compile.pass.cpp": test}), modes="nvrtc").values()
    made, finished = reproduce(failed, toolkit.cccl, tmp_path)
    assert "shr.b32" in finished.stdout, finished.stderr
    assert made.text.count("\n") < 30


def test_a_device_reproducer_builds_with_its_launch(write_tests, toolkit, tmp_path, nvcc_on_path):
    test = """
        // LAUNCH: grid=2 block=32,2 cluster=2 scratch=64 shared=128 launches=2
        #include "test_macros.h"
        int main(int, char**) { CHECK_EQ(*test::scratch<int>(), 1); return 0; }
    """
    directory = write_tests({"a.pass.cpp": test, "b.pass.cpp": f"// TENSOR_MAP: type=u8 dims=16 box=16\n{test}"})
    failed = replace(outcome("a/a", "FAIL", wrong_value(target="sm_90")), path=f"{directory}/a.pass.cpp")
    made, finished = reproduce(failed, toolkit.cccl, tmp_path)
    assert "<<<dim3(2, 1, 1), dim3(32, 2, 1), 128>>>" in made.text
    assert "@cccl-conform unable" in finished.stdout or "seen:     0" in finished.stdout, finished.stderr
    with pytest.raises(ConformError, match="tensor map"):
        reproduce(replace(failed, path=f"{directory}/b.pass.cpp"), toolkit.cccl, tmp_path)


@pytest.mark.parametrize("render", [terminal.render, markdown.render, page.render])
def test_an_undecided_check_is_never_passed_over_in_silence(render):
    undecided = outcome("shr/b", "COMPILED", reason="not decided: it jumps", not_run=NotRun.UNDECIDED)
    text = render(report_of(results(outcome("shr/a", "PASS"), undecided)))
    assert "1 result undecided" in text and "undecided: it jumps" in text


def test_the_summary_of_a_clean_run_fits_one_screen_and_verbose_has_the_rest():
    def known(number, harm):
        return outcome(
            f"bfind/{number}", "XFAIL", wrong_value(known=f"bug {number}", harm=harm), reason=f"bug {number}"
        )

    def later(number):
        return outcome(f"ld/{number}", "UNSUPPORTED", reason=f"requires cccl-3.{number}", not_run=NotRun.NOT_OWED)

    report = report_of(
        results(
            *(known(number, Harm.LIMITATION) for number in range(30)),
            known(99, Harm.WRONG_RESULT),
            *map(later, range(13)),
            outcome("prmt/a", "COMPILED", reason="not run: no GPU", not_run=NotRun.NO_DEVICE),
            outcome("prmt/b", "COMPILED", reason="not decided: a loop", not_run=NotRun.UNDECIDED),
            *(outcome(f"prmt/{code}", code, reference=True) for code in ("PASS", "EMULATED", "COMPILED", "FAIL")),
        )
    )
    text = terminal.render(report)
    assert len(text.splitlines()) <= 24
    assert "Known defects:\n  - bug 99 " in text and "and 26 others (26 tests" in text
    assert "Not run:\n  - compiled only: no GPU (1 test; device)\n  - undecided: a loop" in text
    assert "not a part of this version (13 tests" in text
    assert "1 passed, 1 emulated, 1 failed, 1 compiled only" in text
    for full in (terminal.render(report, verbose=True), page.render(report)):
        assert "bug 29" in full and "requires cccl-3.12" in full
