"""Copies of the reference with one mistake each, presented as an implementation's own cuda::offset_iterator."""

from dataclasses import dataclass, replace

import pytest

from cccl_conform.base.paths import REFERENCE
from cccl_conform.model.kinds import Code

HEADER = "cuda/__iterator/offset_iterator.h"
# A failed check at run time. A copy that merely does not compile would show nothing.
WRONG_VALUE = "value: CHECK"


@dataclass(frozen=True)
class Mistake:
    test: str  # the one that must catch it
    old: str
    new: str
    shows: str = WRONG_VALUE
    std: int = 17


PROPOSAL = {
    "reversed difference": Mistake(
        "difference.pass.cpp",
        "(base_ - other.base_) + (offset() - other.offset())",
        "(other.base_ - base_) + (other.offset() - offset())",
    ),
    "+= advances an indirect offset": Mistake(
        "subscript.pass.cpp",
        "base_ += n;",
        "{ if constexpr (std::random_access_iterator<Offset>) offset_ += n; else base_ += n; }",
    ),
    "reversed sentinel distance": Mistake("sentinel.pass.cpp", "return 0 op it.offset();", "return it.offset() op 0;"),
}

NOT_REJECTED = "a marked line is accepted"
WRONG_TYPE = "the type is not the required one"
OTHERS = {
    "++ advances an indirect offset": Mistake(
        "increment.pass.cpp",
        "++base_;",
        "{ if constexpr (std::random_access_iterator<Offset>) ++offset_; else ++base_; }",
    ),
    "-- goes forward": Mistake("decrement.pass.cpp", "(offset_ - 1)", "(offset_ + 1)"),
    "-- moves the base forward": Mistake("decrement.pass.cpp", "--base_;", "++base_;"),
    "-= adds": Mistake("subtract_assign.pass.cpp", "(offset() - n)", "(offset() + n)"),
    "+= takes 32 bits": Mistake(
        "offset_range.pass.cpp", "<Offset>(offset() + n)", "<Offset>(offset() + static_cast<int>(n))"
    ),
    "+= moves the base in place of an integer": Mistake(
        "integer_offset.pass.cpp", "offset_ = static_cast<Offset>(offset() + n);", "base_ += n;"
    ),
    "+= reads an indirect offset": Mistake("indirect_offset.pass.cpp", "base_ += n;", "base_ += n + 0 * offset();"),
    "postfix returns the new position": Mistake("increment.pass.cpp", "return old;", "return *this;"),
    "[] ignores the offset": Mistake("subscript.pass.cpp", "<difference_type>(offset() + n)", "<difference_type>(n)"),
    "offsets subtract in their own type": Mistake(
        "offset_range.pass.cpp",
        "(offset() - other.offset())",
        "static_cast<std::conditional_t<indirect, Distance, Offset>>(offset() - other.offset())",
    ),
    "pointers compare without the offsets": Mistake(
        "equality.pass.cpp", "position() op other.position()", "base_ op other.base_"
    ),
    "comparisons look at the offsets alone": Mistake(
        "ordering.pass.cpp", "(*this - other) op 0", "offset() op other.offset()"
    ),
    "the sentinel takes 32 bits": Mistake(
        "sentinel.pass.cpp", "it.offset() op 0", "static_cast<int>(it.offset()) op 0"
    ),
    "iter_move ignores the offset": Mistake("iter_move.pass.cpp", "iter_move(it.position())", "iter_move(it.base())"),
    "iter_swap ignores an offset": Mistake(
        "iter_swap.pass.cpp", "(position(), other.position())", "(base_, other.position())"
    ),
    "base() && copies": Mistake("base.pass.cpp", "return std::move(base_);", "return base_;"),
    "offset() is not constexpr": Mistake(
        "offset.pass.cpp",
        "OFFSET_ITERATOR_API difference_type offset()",
        "difference_type offset()",
        "not a constant expression",
    ),
    "++ is not constexpr": Mistake(
        "increment.pass.cpp",
        "OFFSET_ITERATOR_API offset_iterator& operator++()",
        "offset_iterator& operator++()",
        "is_constant",
    ),
    "deduction does not widen": Mistake(
        "deduction.pass.cpp",
        "-> offset_iterator<Iter, offset_iterator_detail::widened<Iter, Offset>>",
        "-> offset_iterator<Iter, Offset>",
        WRONG_TYPE,
    ),
    "the factory widens to ptrdiff_t": Mistake(
        "make_offset_iterator.pass.cpp",
        "typename difference<Iter>::type, Offset>",
        "std::ptrdiff_t, Offset>",
        WRONG_TYPE,
    ),
    "the default offset is ptrdiff_t": Mistake(
        "types.compile.pass.cpp",
        "= typename offset_iterator_detail::difference<Iter>::type",
        "= std::ptrdiff_t",
        WRONG_TYPE,
    ),
    "the offset needs a default constructor": Mistake(
        "concepts.compile.pass.cpp",
        "std::is_default_constructible_v<I>> = 0",
        "std::is_default_constructible_v<I> && !boxed> = 0",
        "static assertion failed",
    ),
    "a destructor": Mistake(
        "trivially_copyable.compile.pass.cpp",
        "  Iter base_;",
        "  Iter base_; public: ~offset_iterator() {} private:",
        "static assertion failed",
    ),
    "++ lacks noexcept": Mistake(
        "noexcept.compile.pass.cpp", "operator++() noexcept(nothrow_increment)", "operator++()", "must be noexcept"
    ),
    "access is always noexcept": Mistake(
        "noexcept.compile.pass.cpp", "noexcept(nothrow_access)", "noexcept", "must not be noexcept"
    ),
    "the constructor copies the offset": Mistake(
        "move_only_offset.pass.cpp", "offset_(std::move(offset))", "offset_(offset)", "deleted"
    ),
    "base() is mutable": Mistake(
        "base_mutation.fail.cpp",
        "private:\n  template <class, class>",
        "Iter& base() & { return base_; }\nprivate:\n  template <class, class>",
        NOT_REJECTED,
    ),
    "any base is accepted": Mistake(
        "base_bidirectional.fail.cpp", "|| std::random_access_iterator<Iter>", "|| true", NOT_REJECTED
    ),
    "an offset may read as a float": Mistake(
        "offset_reads_floating.fail.cpp",
        "is_integral_v<std::iter_value_t<Offset>>",
        "is_scalar_v<std::iter_value_t<Offset>>",
        NOT_REJECTED,
    ),
    "an offset need only convert": Mistake(
        "offset_class.fail.cpp",
        "static_assert(std::is_integral_v<Offset>",
        "static_assert(std::is_convertible_v<Offset, int>",
        NOT_REJECTED,
    ),
    "a rejection does not say why": Mistake(
        "offset_floating.fail.cpp",
        "the offset must be an integer, or indirectly readable to one",
        "no",
        "for another reason",
    ),
    "<=> is missing": Mistake(
        "three_way.pass.cpp", "OFFSET_ITERATOR_COMPARISON(::std::strong_ordering, <=>)", "", "<=>", std=20
    ),
}


@pytest.fixture
def with_own_iterator(copy_cccl):
    """A CCCL that ships the reference in <cuda/iterator>."""
    cccl = copy_cccl().write(HEADER, (REFERENCE / "cuda/offset_iterator.h").read_bytes())
    with (cccl.root / "cuda/iterator").open("a") as public:
        public.write(f"#include <{HEADER}>\n")
    return cccl


def assert_caught(judge, cccl, mistake, modes):
    cccl.replace(HEADER, mistake.old, mistake.new)
    outcomes = judge(f"test/offset_iterator/cuda/{mistake.test}", impl=cccl, modes=",".join(modes), std=mistake.std)
    assert sorted(outcome.mode for outcome in outcomes.values()) == sorted(modes)
    for outcome in outcomes.values():
        assert (outcome.code, outcome.reference) == (Code.FAIL, False), outcome.describe()
        assert mistake.shows in outcome.failures[0].text(), outcome.describe()
        assert mistake.shows != WRONG_VALUE or "is_constant" not in outcome.failures[0].text(), outcome.describe()


@pytest.mark.parametrize("name", PROPOSAL)
def test_a_mistake_of_the_proposal_fails(judge, with_own_iterator, name):
    assert_caught(judge, with_own_iterator, PROPOSAL[name], ["host"])


@pytest.mark.slow
@pytest.mark.parametrize("name", PROPOSAL)
def test_a_mistake_of_the_proposal_fails_in_device_code_without_a_gpu(judge, with_own_iterator, name):
    mistake = replace(PROPOSAL[name], shows="not a constant expression")
    assert_caught(judge, with_own_iterator, mistake, ["device", "nvrtc"])


@pytest.mark.slow
@pytest.mark.parametrize("name", OTHERS)
def test_another_mistake_fails(judge, with_own_iterator, name):
    assert_caught(judge, with_own_iterator, OTHERS[name], ["host"])


def test_the_laws_find_a_reversed_difference(judge, with_own_iterator):
    mistake = replace(PROPOSAL["reversed difference"], test="laws.pass.cpp")
    assert_caught(judge, with_own_iterator, mistake, ["host"])


def test_a_sound_copy_passes_and_counts_for_the_implementation(judge, with_own_iterator):
    tests = [f"test/offset_iterator/cuda/{mistake.test}" for mistake in PROPOSAL.values()]
    extra = "test/offset_iterator/reference/conversions.pass.cpp"
    outcomes = judge(*tests, extra, impl=with_own_iterator, modes="host")
    assert outcomes.pop(f"{extra}/host").code is Code.UNSUPPORTED
    assert [(outcome.code, outcome.reference) for outcome in outcomes.values()] == [(Code.PASS, False)] * len(tests)
