"""`cccl-conform mutate`: a seeded sample on the real suite, and its bookkeeping on suites with known holes."""

import json
from dataclasses import replace
from random import Random

import pytest

from cccl_conform import cli
from cccl_conform.engine.discovery import discover
from cccl_conform.engine.session import Session
from cccl_conform.implementations.facilities import FACILITIES
from cccl_conform.implementations.header_text import Header
from cccl_conform.model.settings import Settings
from cccl_conform.tools.mutation import (
    call_edits,
    configuration_edits,
    copies,
    declaration_edits,
    expression_edits,
    population,
    sampling,
)
from cccl_conform.tools.mutation.asm import Asm, Operand, find_statements
from cccl_conform.tools.mutation.campaign import EQUIVALENT, IN_A_DEFECT, INVALID, KILLED, SURVIVED, Campaign
from cccl_conform.tools.mutation.equivalence.statements import equivalent
from cccl_conform.tools.mutation.mutant import KINDS

PROBE = """
#include <cuda/ptx>
#include "test_macros.h"
// EMITS: {instruction} result, a, b;
TEST_PROBE uint32_t probe(uint32_t a, uint32_t b) {{ return cuda::ptx::{wrapper}(a, b); }}
"""
RUNS = """
#include <cuda/ptx>
#include "test_macros.h"
int main(int, char**)
{
  CHECK_EQ(cuda::ptx::bmsk_clamp(1, 2), 6u);
  return 0;
}
"""


@pytest.fixture
def mutate(driver, capsys):
    def run(*arguments):
        status = cli.main(
            ["mutate", "-j1", "--gpu=off", "--emulate=off", f"--cache={driver.cache}", *map(str, arguments)]
        )
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def session(driver):
    with Session.open(Settings.from_params(driver.params(modes="nvrtc"))) as session:
        yield session


@pytest.fixture(scope="module")
def mutants(session):
    root = copies.copy_headers(session.implementation, session.directory / "original")
    return population.derive(root, population.Reach.of(session), 1, lambda _: True)


def pick(mutants, wrapper, kind, words=""):
    return next(m for m in mutants if m.names == {wrapper} and m.kind == kind and words in m.change)


def with_text(mutant, new):
    return replace(mutant, id=f"{mutant.id} {new}", edit=mutant.edit._replace(new=new))


@pytest.mark.slow
def test_every_kind_facility_and_family_is_drawn(session, mutants):
    drawn = sampling.sample(mutants, 1000, 1)
    instructions = session.implementation.include_dirs[0] / "cuda/__ptx/instructions"
    assert len({mutant.id for mutant in drawn}) == 1000
    assert {mutant.kind for mutant in drawn} == set(KINDS)
    owed = {facility for facility in FACILITIES if session.implementation.version.reaches(facility.since)}
    assert {mutant.facility for mutant in drawn} == owed
    assert {mutant.family for mutant in drawn} > {header.stem for header in instructions.glob("*.h")}
    assert drawn == sampling.sample(mutants, 1000, 1) != sampling.sample(mutants, 1000, 2)


@pytest.mark.slow
def test_every_edit_changes_its_header(session, mutants):
    root = session.directory / "original"
    texts = {header: (root / header).read_text() for header in {mutant.header for mutant in mutants}}
    assert [m.id for m in mutants if texts[m.header][m.edit.start : m.edit.end] == m.edit.new] == []


def test_headers_are_read_through_comments_strings_and_directives():
    header = Header(
        "h",
        """
        /* void commented() { asm("no;"); } */
        namespace n { template <class T, enable_if_t<sizeof(T) == 4> = {}> struct own : B<T> {
          own(int x = {}) noexcept(f(x)) : B<T>(x) {}
          T& operator++() { return *this; } };
        #if A(B) \\
          || C(D)
        MACRO(x) void g(T t) { asm volatile ("{ op.a::b " // one: "two"
          "%0, [%1]; }" : "=r"(v[0]) : "l"(/* ) */ ns::f(t, ':')) : "memory"); }
        #endif
        }""",
    )
    assert [definition.name for definition in header.definitions] == ["own", "operator++", "g"]
    [(start, end, asm)] = find_statements(header, header.definitions[2])
    assert asm == Asm(True, "{ op.a::b %0, [%1]; }", (Operand("=r", "v[0]"),), (Operand("l", "ns::f(t, ':')"),), True)
    assert (asm.mnemonic, header.text[start : start + 3], header.text[end - 3 : end]) == ("op.a::b", "asm", '");')


@pytest.mark.parametrize(
    ("code", "kind", "count"),
    [
        ("[[nodiscard]] int f(long a) noexcept { return g(a); }", "nodiscard", 1),
        ("[[nodiscard]] int __f(long a) noexcept { return g(a); }", "nodiscard", 0),
        ("int f(long a) noexcept { return g(a); }", "noexcept", 1),
        ("int __f(long a) noexcept { return g(a); }", "noexcept", 0),
        ("int __f() noexcept { return g(); } int f() noexcept(noexcept(__f())) { return __f(); }", "noexcept", 2),
        ("int __f() noexcept { return g(); } int f(int __f) noexcept(noexcept(__f + 1)) { return 0; }", "noexcept", 1),
        ("int f(int a) { assert(a); return 0; }", "assertion", 1),
        ("int f(int a) { int b = g(a); assert(b < 4); return b; }", "assertion", 0),
        ("int __f(int a) { assert(a); return 0; }", "assertion", 0),
        ("void f(int n = 0) {}", "default", 2),
        ("It next(It it, int n = 1) { return it; }", "default", 1),
        ("void f(enable_if_t<B> = 0) {}", "default", 1),
        ("long f(long a) { return static_cast<long>(a); }", "width", 1),
        ("long f(int a) { return static_cast<long>(a); }", "width", 0),
        ("long f(long a) { return static_cast<unsigned>(a); }", "width", 0),
    ],
)
def test_no_edit_is_made_that_a_caller_could_not_see(code, kind, count):
    header = Header("h", code)
    edits = [
        edit
        for definition in header.definitions
        for edit in (
            *declaration_edits.signature_edits(header, definition),
            *declaration_edits.nodiscard_edits(header, definition),
            *expression_edits.expression_edits(header, definition, "int"),
            *call_edits.default_edits(header, definition),
        )
    ]
    assert [edit.kind for edit in edits].count(kind) == count


@pytest.mark.parametrize(("use", "serves_others"), [("return __f();", False), ("return g(__f);", True)])
def test_a_parameter_is_no_call_of_a_private_function(use, serves_others):
    header = Header("h", f"int __f() {{ return 1; }} int f(int __f) {{ {use} }}")
    assert population.serves_other_headers(header, header.definitions[0]) == serves_others


@pytest.mark.slow
def test_only_a_passing_test_of_a_valid_edit_kills(session, mutants, write_tests):
    suite = write_tests(
        {
            "sound.compile.pass.cpp": PROBE.format(instruction="bmsk.clamp.b32", wrapper="bmsk_clamp"),
            "sound_too.compile.pass.cpp": PROBE.format(instruction="shl.b32", wrapper="shl"),
            "always_fails.compile.pass.cpp": PROBE.format(instruction="shl.b32", wrapper="bmsk_wrap"),
        }
    )
    swapped, shift = pick(mutants, "bmsk_clamp", "swap"), pick(mutants, "shl", "overload")
    expected = {
        swapped: KILLED,
        pick(mutants, "bmsk_wrap", "swap"): SURVIVED,
        pick(mutants, "prmt", "swap"): SURVIVED,
        # These two share a copy with the first, and every test stops compiling there.
        with_text(shift, "not C++"): INVALID,
        with_text(swapped, 'asm("nonsense;");'): INVALID,
        with_text(swapped, 'asm("bmsk.clamp.b32 %0, %2, %1;" : "=r"(__dest) : "r"(__b_reg), "r"(__a_reg));'): SURVIVED,
    }
    results = Campaign(session, discover(session, [suite]), 1, print).judge(list(expected))
    assert [result.fate for result in results] == list(expected.values())
    assert results[0].test.endswith("sound.compile.pass.cpp/nvrtc")


@pytest.mark.slow
def test_a_mutant_is_in_a_defect_only_if_it_mends_one_or_hides_behind_one(driver, mutants, write_tests, tmp_path):
    wrong = {"bmsk_clamp": "bmsk.wrap.b32", "shl": "shr.b32"}
    probes = {f"{name}.compile.pass.cpp": PROBE.format(instruction=each, wrapper=name) for name, each in wrong.items()}
    suite = write_tests({**probes, "sound.compile.pass.cpp": PROBE.format(instruction="shl.b32", wrapper="shl")})
    known = tmp_path / "known.toml"
    listed = json.dumps([f"{suite}/{name}" for name in probes])
    entry = f'implementation = "cccl"\nreason = "another instruction"\nfails_with = ["instruction:"]\ntests = {listed}'
    known.write_text(f"format = 1\n[[defect]]\n{entry}\n")

    def unnoticed(mutant):
        return with_text(mutant, str(mutant.edit.statements[0]))

    expected = {
        pick(mutants, "bmsk_clamp", "modifier", "wrap"): IN_A_DEFECT,
        unnoticed(pick(mutants, "bmsk_clamp", "swap")): IN_A_DEFECT,
        unnoticed(pick(mutants, "shl", "swap")): SURVIVED,
    }
    with Session.open(Settings.from_params(driver.params(modes="nvrtc", expectations=known))) as session:
        results = Campaign(session, discover(session, [suite]), 1, print).judge(list(expected))
    assert [result.fate for result in results] == list(expected.values())
    assert "gone" in results[0].evidence


@pytest.mark.parametrize(("emulate", "fate"), [("auto", KILLED), ("off", SURVIVED)])
@pytest.mark.slow
def test_a_test_that_only_runs_kills_on_the_emulator(driver, mutants, write_tests, emulate, fate):
    suite = write_tests({"runs.pass.cpp": RUNS})
    with Session.open(Settings.from_params(driver.params(modes="nvrtc", emulate=emulate))) as session:
        [result] = Campaign(session, discover(session, [suite]), 1, print).judge([pick(mutants, "bmsk_clamp", "swap")])
    assert result.fate == fate


@pytest.mark.slow
def test_equivalence_is_shown_by_compiling(session, mutants):
    # A shuffle has only volatile to keep it. An arrival's memory clobber keeps it as well.
    needed, arrival = pick(mutants, "shfl_sync_idx", "volatile"), pick(mutants, "mbarrier_arrive", "volatile")
    before = arrival.edit.statements[0]
    redundant = replace(
        arrival, id="both", edit=arrival.edit._replace(statements=(before._replace(volatile=True), before))
    )
    default = pick(mutants, "barrier_cluster_wait", "modifier")
    assert set(equivalent(session, [needed, arrival, redundant, default])) == {"both", default.id}
    assert Campaign(session, [], 1, print).judge([redundant])[0].fate == EQUIVALENT


@pytest.mark.parametrize(("macro", "is_edited"), [("_CCCL_API", True), ("_CCCL_HOST_API", False)])
def test_only_device_code_is_made_wrong_under_a_device_flag(macro, is_edited):
    header = Header("sum.h", f"{macro} int sum(int __a, int __b)\n{{\n  return __a + __b;\n}}\n")
    kinds = {edit.kind for edit in configuration_edits.body_edits(header, header.definitions[0], [75, 90], Random(0))}
    assert "only-ndebug" in kinds
    assert ("only-rdc" in kinds) == is_edited


@pytest.mark.slow
def test_a_wrong_synonym_would_not_pass_for_equivalent(session, mutants, monkeypatch):
    monkeypatch.setattr("cccl_conform.tools.mutation.equivalence.statements.canonical", lambda _: ())
    assert not equivalent(session, [pick(mutants, "bmsk_clamp", "modifier")])


@pytest.mark.parametrize(
    "arguments",
    [
        "-n 8 --confirm 1 --modes nvrtc --kind code --family bfind --family fence --family prmt --family st_async "
        "ptx/bfind ptx/fence ptx/prmt ptx/st_async",
        pytest.param(
            "-n 4 --modes nvrtc --family bmsk --family fence --kind only-c++20 --kind only-debug ptx/bmsk ptx/fence",
            marks=pytest.mark.slow,
        ),
        pytest.param(
            "-n 1 --modes host --family round_down --kind operand ceil_div/round_down/legal_calls.pass.cpp",
            marks=pytest.mark.slow,
        ),
        pytest.param(
            "-n 1 --modes host --family cuda::offset_iterator --kind swap offset_iterator/cuda/laws.pass.cpp",
            marks=pytest.mark.slow,
        ),
    ],
    ids=["ptx", "usage", "ceil_div", "offset_iterator"],
)
def test_a_seeded_sample_dies(mutate, tmp_path, arguments):
    status, output = mutate(*arguments.split(), "--json", tmp_path / "fates.json")
    fates = [mutant["fate"] for mutant in json.loads((tmp_path / "fates.json").read_text())["mutants"]]
    assert status == 0, output
    assert fates.count(KILLED) > len(fates) * 0.7
    assert f"{fates.count(KILLED)} of {fates.count(KILLED)} mutants that count (100.0%)" in output


def test_a_survivor_is_reported(mutate):
    status, output = mutate("-n1", "--modes=nvrtc", "--family=bmsk", "--kind=swap", "ptx/trap")
    assert status == 1
    assert "SURVIVED cuda/__ptx/instructions/generated/bmsk.h:" in output
    assert "0 of 1 mutants that count (0.0%)" in output


def test_a_kept_copy_differs_by_the_listed_edits(mutate, toolkit, tmp_path):
    status, output = mutate("--modes=nvrtc", "--family=bmsk", "--family=round_up", "--keep", tmp_path / "copy")
    edited = {line.partition(":")[0] for line in output.splitlines()}
    kept = [str(file.relative_to(tmp_path / "copy")) for file in (tmp_path / "copy/cuda").glob("__*/**/*.h")]
    assert status == 0 and len(output.splitlines()) == 3
    assert {h for h in kept if (tmp_path / "copy" / h).read_bytes() != (toolkit.cccl / h).read_bytes()} == edited


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-n0"], "a positive number"),
        (["--keep", "."], "is not an empty directory"),
        (["--modes=host", "--family=ceil_dvi"], "did you mean 'ceil_div'"),
        (["--modes=host", "--only=nowhere"], "no mutant has that in its id"),
        (["--modes=host", "--kind=scope"], "no place for such an edit"),
    ],
)
def test_bad_input_is_named(mutate, arguments, message):
    status, output = mutate(*arguments)
    assert status == 2 and message in output
