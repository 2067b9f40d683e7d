// [offset_iterator.reference.convert] It converts where the base converts and the offset loses nothing.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator
// UNSUPPORTED: own-offset-iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

template <class Base, class Offset>
using Iterator = cuda::offset_iterator<Base, Offset>;

static_assert(!cuda::std::is_constructible_v<Iterator<int*, int>, Iterator<const int*, int>>);
static_assert(!cuda::std::is_constructible_v<Iterator<int*, int>, Iterator<int*, long long>>);
static_assert(!cuda::std::is_constructible_v<Iterator<int*, unsigned>, Iterator<int*, int>>);
static_assert(!cuda::std::is_constructible_v<Iterator<int*, bool>, Iterator<int*, int*>>);

TEST_FUNC constexpr bool run()
{
  test::Sequence sequence;
  const Iterator<const int*, long long> widened = Iterator<int*, int>(sequence.values + 8, -3);
  CHECK(widened.base() == sequence.values + 8 && widened.offset() == -3);

  int cell = 1;
  const Iterator<const int*, const int*> indirect = Iterator<int*, int*>(sequence.values + 8, &cell);
  cell = 2;
  CHECK_EQ(*indirect, test::element(10));
  return true;
}

int main(int, char**)
{
  SUBJECT_RUN(run);
  return 0;
}
