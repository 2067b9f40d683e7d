// [offset_iterator.cuda.sentinel] [offset_iterator.constexpr] The default sentinel stands where an integer offset is zero.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

template <class Kind>
TEST_FUNC constexpr void against_sentinel(Kind kind, int offset)
{
  const cuda::std::default_sentinel_t end{};
  const auto it = kind.at(8, offset);
  CHECK_EQ(it == end, offset == 0, kind.name, ", offset ", offset);
  CHECK_EQ(end == it, offset == 0, kind.name, ", offset ", offset);
  CHECK_EQ(it != end, offset != 0, kind.name, ", offset ", offset);
  CHECK_EQ(end != it, offset != 0, kind.name, ", offset ", offset);
  CHECK_EQ(end - it, -offset, kind.name);
  ASSERT_SAME_TYPE(decltype(end - it), typename Kind::Distance);
}

TEST_FUNC constexpr bool run()
{
  test::Sequence sequence;
  for (int offset = -2; offset != 3; ++offset)
    against_sentinel(TEST_KIND(sequence, int*, signed char), offset);
  for (int offset = 0; offset != 3; ++offset)
    against_sentinel(TEST_KIND(sequence, test::Minimal, unsigned), offset);

  // The low 32 bits of this offset are zero.
  const cuda::offset_iterator far(test::Counting(), -(1LL << 40));
  CHECK(far != cuda::std::default_sentinel_t() && !(far == cuda::std::default_sentinel_t()));
  CHECK_EQ(cuda::std::default_sentinel_t() - far, 1LL << 40);

  // The last three elements, as a range.
  int sum = 0;
  for (cuda::offset_iterator it(sequence.values + test::Sequence::size, -3); it != cuda::std::default_sentinel_t();
       ++it)
    sum += *it;
  CHECK_EQ(sum, test::element(13) + test::element(14) + test::element(15));
  return true;
}

int main(int, char**)
{
  SUBJECT_RUN(run);
  return 0;
}
