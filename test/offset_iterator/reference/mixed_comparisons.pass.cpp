// [offset_iterator.reference.convert] Different specializations compare and subtract by position.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator
// UNSUPPORTED: own-offset-iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  test::Sequence sequence;
  const auto a = TEST_KIND(sequence, int*, unsigned).at(2, 2);
  for (int offset = -3; offset != 0; ++offset)
  {
    const auto b = TEST_KIND(sequence, const int*, test::Handle).at(6, offset);
    const int index = 6 + offset;
    CHECK(a - b == 4 - index && b - a == index - 4, "b at ", index);
    CHECK((a == b) == (4 == index) && (b != a) == (index != 4), "b at ", index);
    CHECK((a < b) == (4 < index) && (b > a) == (index > 4), "b at ", index);
    CHECK((a <= b) == (4 <= index) && (b >= a) == (index >= 4), "b at ", index);
  }
  static_assert(!cuda::std::sentinel_for<cuda::offset_iterator<int*>, cuda::offset_iterator<float*>>);
  return true;
}

int main(int, char**)
{
  SUBJECT_RUN(run);
  return 0;
}
