// [offset_iterator.cuda.iter_move] [offset_iterator.constexpr] iter_swap is the base's, at the two positions.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

template <class Kind>
TEST_FUNC constexpr void swap_5_and_7(Kind kind)
{
  cuda::std::ranges::iter_swap(kind.at(2, 3), kind.at(9, -2));
  for (int index = 0; index != test::Sequence::size; ++index)
    CHECK_EQ(kind.sequence.values[index], test::element(index == 5 || index == 7 ? 12 - index : index), kind.name);
}

TEST_FUNC constexpr bool run()
{
  test::Sequence plain;
  swap_5_and_7(TEST_KIND(plain, int*, const int*));

  test::Sequence proxied;
  swap_5_and_7(TEST_KIND(proxied, test::Proxy, int));
  CHECK_EQ(proxied.log.iter_swaps, 1);

  static_assert(!cuda::std::indirectly_swappable<cuda::offset_iterator<const int*>>);
  return true;
}

int main(int, char**)
{
  SUBJECT_RUN(run);
  return 0;
}
