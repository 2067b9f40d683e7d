// [offset_iterator.cuda.three_way] [offset_iterator.constexpr] <=> orders the positions.
// REQUIRES: cccl-3.0 && c++20
// SUBJECT: cuda::offset_iterator
// MODES: host, device

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

// The standard ordering types have host-only operators, so their one byte is read instead.
template <class Order>
TEST_FUNC constexpr int code_of(Order order)
{
  return __builtin_bit_cast(signed char, order);
}

struct Test
{
  template <class Kind>
  TEST_FUNC static constexpr void run(Kind kind)
  {
    const auto a = kind.at(2, 2);
    CHECK_EQ(code_of(a <=> kind.at(0, 5)), code_of(4 <=> 5), kind.name);
    CHECK_EQ(code_of(a <=> kind.at(5, 0)), code_of(4 <=> 5), kind.name);
    CHECK_EQ(code_of(a <=> kind.at(1, 3)), code_of(4 <=> 4), kind.name);
    CHECK_EQ(code_of(a <=> kind.at(3, 0)), code_of(4 <=> 3), kind.name);
    CHECK_EQ(code_of(a <=> kind.at(0, 3)), code_of(4 <=> 3), kind.name);
  }
};

int main(int, char**)
{
  SUBJECT_RUN(test::for_each_kind<Test>);
  return 0;
}
