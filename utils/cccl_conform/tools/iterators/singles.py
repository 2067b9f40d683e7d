"""What every iterator owes by itself."""

from __future__ import annotations

from collections.abc import Iterator

from cccl_conform.base.versions import Version
from cccl_conform.implementations.iterators import CUDA, THRUST, Can, FancyIterator, Traversal
from cccl_conform.model.kinds import Mode
from cccl_conform.tools.iterators.spelling import HEAD, Test, common, main_of, range_of

_HOST = [Mode.HOST]
_EACH_BUILD = ("BUILDS: assertions, debug", "CONFIGURATIONS:")
_ON_HOST = """// nvcc's host pass instantiates only what host code calls.
#if !TEST_DEVICE_PASS
__attribute__((used)) static test::Notes on_host()
{
  return test::notes_of_tour<RANGE>();
}
#endif"""
_WITH_ALGORITHMS = Version.parse("3.2")  # <cuda/std/algorithm>
# Their iterator_category is weaker than their concept, so the standard's functions take them back only from 3.3 on.
_OF_A_WEAKER_CATEGORY = ("counting", "transform", "transform_output", "transform_input_output", "zip", "zip_transform")
_WITH_STANDARD_STEPS = Version.parse("3.3")
# Their pages do not give every operation as noexcept.
_MAY_THROW = {"transform": ("sums",), "zip": ("comparisons", "sums"), "zip_transform": ("comparisons", "sums")}


def tests_of_one(iterator: FancyIterator) -> Iterator[Test]:
    yield from _laws(iterator)
    yield from _builds(iterator)
    yield from _types(iterator)
    yield from _algorithms(iterator)
    if iterator.library == CUDA:
        yield from _promises_of_libcudacxx(iterator)


def test_of_header(iterator: FancyIterator) -> str:
    include = f"#include <{iterator.header}>"
    claim = f"[headers.alone] [headers.twice] [headers.declares] The header of {iterator.title} stands alone."
    lines = [HEAD, f"// {claim}", f"// REQUIRES: cccl-{iterator.since}", "", include, ""]
    return "\n".join([*lines, f"using {iterator.title};", "", include, ""])


def _named(range_type: str) -> str:
    return f"using Range = {range_type};"


def _watched(it: FancyIterator) -> str:
    return range_of(it, state="test::Watched" if it.has_functor else "")


def _laws(it: FancyIterator) -> Iterator[Test]:
    calls = [f"test::check_laws<{_watched(it)}>()"]
    claim = f"[iterator.laws] Over seeded sequences of operations, {it.title} behaves as an index into its model."
    yield Test("laws.pass.cpp", claim, [it], [main_of(*calls)], ["BUILDS: assertions"])
    if it.is_adaptor:
        claim = f"[iterator.laws] {it.title} takes steps beyond 32 bits, over a base whose reference is a proxy."
        far = f'test::check_laws<{range_of(it, "test::Far")}>("", test::Far::length)'
        yield Test("far.pass.cpp", claim, [it], [main_of(far)])
        claim = f"[iterator.laws] {it.title} asks no more of its base than any random-access iterator has."
        minimal = f"test::check_laws<{range_of(it, 'test::Wrapped<test::Minimal>')}>()"
        yield Test("minimal_base.pass.cpp", claim, [it], [main_of(minimal)])
    if it.has_functor:
        claim = f"[iterator.functors] {it.title} can be assigned though its functor cannot."
        call = f"test::check_laws<{range_of(it, state='test::Unassignable')}>()"
        yield Test("unassignable_functor.pass.cpp", claim, [it], [main_of(call)])
        claim = f"[iterator.functors] {it.title} keeps its functor when it is assigned to itself."
        yield Test(
            "self_assignment.pass.cpp", claim, [it], [_named(_watched(it)), common("self_assignment")], modes=_HOST
        )
    if it.traversal < Traversal.RANDOM_ACCESS:
        calls = [f'test::check_stepping<{range_of(it, "test::Bidirectional")}, true>("bidirectional, at ")']
        if it.traversal is Traversal.FORWARD:
            calls.append(f'test::check_stepping<{range_of(it, "test::Forward")}, false>("forward, at ")')
        if it.library == CUDA and it.needs is not Can.BOTH:
            once = "test::Input" if Can.READ in it.can else "test::Output"
            calls.append(f"test::check_single_pass<{range_of(it, once)}>()")
        claim = f"[iterator.laws] {it.title} steps through a base that has no random access."
        yield Test("weaker_bases.pass.cpp", claim, [it], [main_of(*calls)])
        if Can.READ in it.can:
            claim = f"[iterator.algorithms] The distance between two of {it.title} over a list can be counted."
            body = [common("list_distance"), main_of(f"check_distance<{range_of(it, 'Listed')}>()")]
            yield Test("list_distance.pass.cpp", claim, [it], body, modes=_HOST, headers=["standard_algorithms"])


def _builds(it: FancyIterator) -> Iterator[Test]:
    claim = f"[iterator.laws] Every operation of {it.title} is right"
    body = [main_of(f"test::notes_of_tour<{range_of(it)}>().check()")]
    yield Test("operations.pass.cpp", f"{claim} in each configuration.", [it], body, ["CONFIGURATIONS:"], _HOST)
    steps = [main_of(f"test::check_steps_by_constants<{range_of(it)}>()")]
    yield Test("constants.pass.cpp", f"{claim} for steps that are constants.", [it], steps, modes=_HOST)
    # Its configurations forbid warnings. Only NVRTC shows those, as the others take the headers for the system's.
    debug = ["BUILDS: debug", "CONFIGURATIONS:"]
    debug_mode = Mode.NVRTC if it.in_nvrtc else Mode.DEVICE
    yield Test("operations.debug.pass.cpp", f"{claim} under -G.", [it], body, debug, [debug_mode])
    probe = ["TEST_PROBE void probe()", "{", "  test::FoldedNotes notes;", f"  test::tour<{range_of(it)}>(notes);"]
    yield Test(
        "operations.compile.pass.cpp",
        f"{claim} when the optimiser works it out.",
        [it],
        ["\n".join([*probe, "  notes.tally.report();", "}"]), _ON_HOST.replace("RANGE", range_of(it))],
        ["FOLDS:", "CONFIGURATIONS:"],
        [Mode.DEVICE],
    )


def _types(it: FancyIterator) -> Iterator[Test]:
    claim = f"[iterator.types] {it.title} and its operations have the types of a random-access iterator."
    parts = [common("operation_types"), *([common("readable_types")] if Can.READ in it.can else [])]
    yield Test("types.compile.pass.cpp", claim, [it], [_named(range_of(it)), "\n".join(parts)])


def _algorithms(it: FancyIterator) -> Iterator[Test]:
    checks = [check for check, need in (("reading", Can.READ), ("writing", Can.WRITE)) if need in it.can]
    for library, title in (("standard", "The standard library"), ("libcudacxx", "libcu++"), ("thrust", "Thrust")):
        # The others demand real references for moving elements about.
        moves = it.can is Can.BOTH and (it.has_references or library == THRUST)
        # A sort asks the most, so its rejection must not hide the others.
        files = {"algorithms": [*checks, "reversing"], "sort": ["sorting"]} if moves else {"algorithms": checks}
        for name, wanted in files.items():
            calls = [f"test::check_{each}<{_watched(it)}, test::{library.title()}Algorithms>()" for each in wanted]
            does = "sorts and searches" if name == "sort" else "runs its algorithms"
            yield Test(
                f"{library}_{name}.pass.cpp",
                f"[iterator.algorithms] {title} {does} through {it.title}.",
                [it],
                [main_of(*calls)],
                modes=tuple(Mode) if library == "libcudacxx" else _HOST,
                headers=[f"{library}_algorithms"],
                since=_WITH_ALGORITHMS if library == "libcudacxx" else it.since,
            )


def _promises_of_libcudacxx(it: FancyIterator) -> Iterator[Test]:
    named = _named(range_of(it))
    # Assigning to a tuple need not be a constant expression in C++17.
    constant = range_of(it, "test::ConstPointer") if it.yields_tuples else range_of(it)
    main = main_of(f"constexpr test::Notes notes = test::notes_of_tour<{constant}>()", "notes.check()")
    claim = f"[iterator.constexpr] Every operation of {it.title} works in constant evaluation."
    yield Test("constant_evaluation.pass.cpp", claim, [it], [main])

    concepts = ["random_access_iterator<test::IteratorOf<Range>>"] if Can.READ in it.can else []
    # A tuple of references can be assigned while it is const only from C++23 on.
    if Can.WRITE in it.can and not it.yields_tuples:
        concepts.append("output_iterator<test::IteratorOf<Range>, Range::Value>")
    assertions = "\n".join(f"static_assert(cuda::std::{each});" for each in concepts)
    claim = f"[iterator.concepts] {it.title} models the concepts of its kind."
    yield Test("concepts.compile.pass.cpp", claim, [it], [named, assertions])

    parts = [each for each in ("in_place", "comparisons", "sums") if each not in _MAY_THROW.get(it.name, ())]
    claim = f"[iterator.noexcept] The operations of {it.title} are noexcept where its parts cannot throw."
    includes = "\n".join(common(f"nothrow_{each}") for each in parts)
    yield Test("noexcept.compile.pass.cpp", claim, [it], [named, includes])
    if it.is_adaptor:
        claim = f"[iterator.exceptions] {it.title} is not noexcept where its base may throw."
        base = range_of(it, "test::Wrapped<test::MayThrow>", role="By" if it.name == "permutation" else "")
        yield Test("throwing_base.compile.pass.cpp", claim, [it], [_named(base), common("throwing_base")])

    claim = f"[iterator.algorithms] std::advance, next, prev and distance take {it.title} both ways."
    body = [named, common("standard_steps")]
    since = _WITH_STANDARD_STEPS if it.name in _OF_A_WEAKER_CATEGORY else it.since
    builds = ["BUILDS: assertions", "CONFIGURATIONS:"]
    yield Test("standard_steps.pass.cpp", claim, [it], body, builds, _HOST, ["standard_algorithms"], since)

    if it.can is Can.BOTH:
        claim = f"[iterator.swap] iter_move and iter_swap reach the elements of {it.title}."
        yield Test("swapping.pass.cpp", claim, [it], [named, common("swapping")], _EACH_BUILD)
