// [iterator.discard] It meets the default sentinel at index 0.
// REQUIRES: cccl-3.1
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  const cuda::std::default_sentinel_t end{};
  const cuda::discard_iterator before(-3);
  const cuda::discard_iterator there(0);
  CHECK(there == end && end == there && !(there != end) && !(end != there));
  CHECK(before != end && end != before && !(before == end) && !(end == before));
  // Their signs have a test of their own.
  const cuda::discard_iterator far(-(1LL << 40));
  CHECK((end - far) + (far - end) == 0 && (end - far == 1LL << 40 || far - end == 1LL << 40));
  ASSERT_NOEXCEPT(there == end && end == there && there != end && end != there);
  ASSERT_NOEXCEPT((end - there) + (there - end));
  return true;
}

int main(int, char**)
{
  run();
  static_assert(run());
  return 0;
}
