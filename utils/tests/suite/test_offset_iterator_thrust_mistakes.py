"""Copies of Thrust in which one operation of thrust::offset_iterator is wrong."""

import re
from dataclasses import dataclass

import pytest

from cccl_conform.model.kinds import Code


@dataclass(frozen=True)
class Mistake:
    test: str  # the one that must catch it
    function: str  # part of its signature
    code: str  # goes in front of its body
    header: str = "offset_iterator.h"

    def plant(self, cccl):
        path = cccl.root / "thrust/iterator" / self.header
        opening = re.compile(re.escape(self.function) + r"[^;\n]*(?:\n[^;{\n]*)*?\n *\{")
        text, count = opening.subn(lambda match: f"{match[0]} {self.code} ", path.read_text(), count=1)
        assert count, f"{self.header} does not define {self.function}"
        path.write_text(text)
        return cccl


def inherited(test, function, code):
    return Mistake(test, function, code, "iterator_facade.h")


def integer(code):
    return f"if constexpr (!indirect_offset) {{ {code} return; }}"


def indirect(code):
    return f"if constexpr (indirect_offset) {{ {code} return; }}"


BASE = "this->base_reference()"
SELF = "this->derived()"

QUICK = {
    "-- goes forward": Mistake("decrement", "void decrement()", integer("++offset();")),
    "== looks at both parts": Mistake(
        "equality", "bool equal(", "return this->base() == other.base() && offset_value() == other.offset_value();"
    ),
    "+= reads an indirect offset": Mistake("indirect_offset", "void advance(", "static_cast<void>(offset_value());"),
}

OTHERS = {
    "the constructor drops the offset": Mistake(
        "construct", "offset_iterator(Iterator it", "if constexpr (!indirect_offset) this->offset() = 0;"
    ),
    "offset() const returns another object": Mistake(
        "offset", "const Offset& offset() const", "static const Offset other{}; return other;"
    ),
    "offset() returns another object": Mistake(
        "offset", "DEVICE Offset& offset()", "static Offset other; return other;"
    ),
    "++ stands still in C++20": Mistake("operations", "void increment()", "if (__cplusplus > 201703L) return;"),
    "* ignores the offset": Mistake("dereference", "reference dereference()", "return *this->base();"),
    "* takes 32 bits": Mistake(
        "offset_range", "reference dereference()", "return *(this->base() + static_cast<int>(offset_value()));"
    ),
    "* reads an indirect offset once": Mistake(
        "indirect_reread",
        "reference dereference()",
        "static const auto first = offset_value(); return *(this->base() + first);",
    ),
    "== looks at the offsets alone": Mistake(
        "equality", "bool equal(", "return offset_value() == other.offset_value();"
    ),
    "++ goes back": Mistake("increment", "void increment()", integer("--offset();")),
    "++ moves the base back": Mistake("increment", "void increment()", indirect(f"--{BASE};")),
    "++ moves the base in place of an integer": Mistake("integer_offset", "void increment()", integer(f"++{BASE};")),
    "++ advances an indirect offset": Mistake("indirect_offset", "void increment()", indirect("++offset();")),
    "-- moves the base forward": Mistake("decrement", "void decrement()", indirect(f"++{BASE};")),
    "-- moves the base in place of an integer": Mistake("integer_offset", "void decrement()", integer(f"--{BASE};")),
    "+= subtracts": Mistake("add_assign", "void advance(", integer("offset() -= n;")),
    "+= moves the base back": Mistake("add_assign", "void advance(", indirect(f"{BASE} -= n;")),
    "+= takes 32 bits": Mistake("offset_range", "void advance(", "n = static_cast<int>(n);"),
    "reversed difference": Mistake(
        "difference", "distance_to(", "return (this->base() - other.base()) + (offset_value() - other.offset_value());"
    ),
    "the difference ignores the bases": Mistake(
        "laws", "distance_to(", "return other.offset_value() - offset_value();"
    ),
    "[] takes no negative index": inherited("subscript", "operator[](", "n = n < 0 ? -n : n;"),
    "it++ returns the new position": inherited("increment", "operator++(int)", "return ++*this;"),
    "it-- returns the new position": inherited("decrement", "operator--(int)", "return --*this;"),
    "-= adds": inherited("subtract_assign", "operator-=(", "return *this += n;"),
    "it - n adds": inherited("subtract", "operator-(difference_type", f"return {SELF} + n;"),
    "it + n subtracts": inherited("add", "operator+(iterator_facade", "n = -n;"),
    "n + it subtracts": inherited("add", "operator+(typename", "n = -n;"),
    "== is never true": inherited("equality", "operator==(", "return false;"),
    "!= is always true": inherited("equality", "operator!=(", "return true;"),
    "< is <=": inherited("ordering", "operator<(", "return lhs <= rhs;"),
    "> is >=": inherited("ordering", "operator>(", "return lhs >= rhs;"),
    "<= is <": inherited("ordering", "operator<=(", "return lhs < rhs;"),
    ">= is >": inherited("ordering", "operator>=(", "return lhs > rhs;"),
}

MISTAKES = QUICK | OTHERS


def judge_with(judge, cccl, mistake, **params):
    test = f"test/offset_iterator/thrust/{mistake.test}.pass.cpp"
    return {outcome.mode: outcome for outcome in judge(test, impl=mistake.plant(cccl), **params).values()}


def assert_a_check_failed(outcome):
    assert (outcome.code, {failure.kind for failure in outcome.failures}) == (Code.FAIL, {"value"}), outcome.describe()


@pytest.mark.parametrize("name", [*QUICK, *(pytest.param(name, marks=pytest.mark.slow) for name in OTHERS)])
def test_a_wrong_operation_fails(judge, copy_cccl, name):
    assert_a_check_failed(judge_with(judge, copy_cccl(), MISTAKES[name], modes="host")["host"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "tests"),
    [
        (
            "::cuda::std::indirectly_readable<Offset>",
            "::cuda::std::__has_member_value_type<Offset> || ::cuda::std::is_pointer_v<Offset>",
            ["smart_pointer_offset", "shared_ptr_offset"],
        ),
        ("Offset>, Iterator>", "Offset>, Iterator, use_default, host_system_tag>", ["thrust_systems"]),
    ],
    ids=["an offset needs a value_type", "the system is always the host's"],
)
def test_a_mishandled_kind_of_part_fails(judge, copy_cccl, old, new, tests):
    cccl = copy_cccl().replace("thrust/iterator/offset_iterator.h", old, new)
    paths = [f"test/offset_iterator/thrust/{name}.pass.cpp" for name in (*tests, "operations")]
    codes = {outcome.path: outcome.code for outcome in judge(*paths, impl=cccl, modes="host").values()}
    assert [codes[path] for path in paths] == [*[Code.FAIL] * len(tests), Code.PASS]


@pytest.mark.gpu
def test_an_operation_that_is_wrong_in_device_code_alone_fails_there(judge, copy_cccl):
    mistake = Mistake("laws", "void decrement()", f"\n#ifdef __CUDA_ARCH__\n{integer('++offset();')}\n#endif\n")
    outcomes = judge_with(judge, copy_cccl(), mistake, gpu="required")
    assert outcomes["host"].code is Code.PASS
    assert_a_check_failed(outcomes["device"])
    assert_a_check_failed(outcomes["nvrtc"])
