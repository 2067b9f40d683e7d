"""What Thrust must find out about an iterator, since that picks the code which an algorithm runs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cccl_conform.implementations.iterators import CUDA, ITERATORS, Can, FancyIterator
from cccl_conform.model.kinds import Mode
from cccl_conform.tools.iterators.spelling import Test, common, range_of

_DEVICE = "thrust::device_system_tag"
# By what an adaptor needs of it, a base whose iterator_category is weaker than its traversal.
_OF_A_WEAKER_CATEGORY = {
    Can.NOTHING: "transform",
    Can.READ: "transform",
    Can.WRITE: "transform_output",
    Can.BOTH: "transform_input_output",
}


def tests_of_systems(it: FancyIterator) -> Iterator[Test]:
    if it.name == "permutation":
        return  # it has two bases, and a test of its own for their systems
    claim = f"Thrust finds the system and the traversal of {it.title}"
    if it.needs is None:
        yield _test("systems", f"{claim}.", [it], {range_of(it): "thrust::any_system_tag"})
        return
    systems = {range_of(it): "thrust::host_system_tag"}
    systems |= {range_of(it, f"In<{each}>"): each for each in (_DEVICE, "UsersSystem")}
    yield _test("systems", f"{claim}.", [it], systems)

    base = next(each for each in ITERATORS if (each.library, each.name) == (CUDA, _OF_A_WEAKER_CATEGORY[it.needs]))
    nested = range_of(it, range_of(base, f"In<{_DEVICE}>"))
    yield _test("systems.nested", f"{claim} over {base.title}.", [it, base], {nested: _DEVICE})


def _test(name: str, claim: str, iterators: Sequence[FancyIterator], systems: dict[str, str]) -> Test:
    """`systems` has that of each range."""
    facts = [f'is_in<{each}, {system}>, "its system"' for each, system in systems.items()]
    facts.append(f'has_random_access<{next(iter(systems))}>, "its traversal"')
    return Test(
        f"{name}.compile.pass.cpp",
        f"[iterator.systems] {claim}",
        iterators,
        [common("systems"), "\n".join(f"static_assert({fact});" for fact in facts)],
        modes=[Mode.HOST],
        headers=["thrust_algorithms"],
    )
