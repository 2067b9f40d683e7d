"""Each adaptor over each base that it accepts."""

from __future__ import annotations

from collections.abc import Iterator

from cccl_conform.implementations.iterators import CUDA, ITERATORS, THRUST, Can, FancyIterator
from cccl_conform.model.kinds import Mode
from cccl_conform.tools.iterators.spelling import Test, common, main_of, range_of

_RULE = "[iterator.composition]"


def tests_of_pairs(outer: FancyIterator) -> Iterator[Test]:
    if outer.library == CUDA and Can.READ in outer.can:
        claim = f"{_RULE} {outer.title} keeps the laws under cuda::std::reverse_iterator."
        yield Test("reversed.pass.cpp", claim, [outer], [common("reversed"), _laws(f"Reversed<{_watched(outer)}>")])
    if outer.needs is None:
        return
    for base in ITERATORS:
        name, both = f"{base.library}_{base.name}.pass.cpp", [outer, base]
        if outer.needs in base.can:
            claim = f"{_RULE} {outer.title} keeps the laws over {base.title}."
            yield Test(f"over_{name}", claim, both, [_laws(range_of(outer, _watched(base)))])
        if outer.name == "permutation" and Can.READ in base.can and not base.yields_tuples:
            claim = f"{_RULE} {outer.title} keeps the laws with indices from {base.title}."
            indices = _watched(base) if base.has_functor else range_of(base)
            yield Test(f"by_{name}", claim, both, [_laws(range_of(outer, indices, role="By"))])
    claim = f"{_RULE} {outer.title} keeps the laws over thrust::device_ptr."
    body = [_laws(range_of(outer, "test::DevicePointer"))]
    yield Test("over_device_ptr.pass.cpp", claim, [outer], body, modes=[Mode.HOST], headers=[THRUST])


def _watched(base: FancyIterator) -> str:
    """An adaptor may use a temporary copy of its base, so whatever that holds is watched."""
    return range_of(base, state="test::Watched" if base.has_functor or base.name == "constant" else "")


def _laws(range_type: str) -> str:
    return main_of(f"test::check_laws<{range_type}>()")
