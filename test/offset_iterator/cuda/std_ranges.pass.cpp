// [offset_iterator.cuda.concepts] [offset_iterator.cuda.sentinel] The standard range algorithms take it, and its sentinel.
// REQUIRES: cccl-3.0 && c++20
// SUBJECT: cuda::offset_iterator
// MODES: host
// BUILDS: assertions

#include "offset_iterator/host_library.h"
#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

static_assert(std::random_access_iterator<cuda::offset_iterator<int*>>);
static_assert(std::random_access_iterator<cuda::offset_iterator<test::Counting, test::Handle>>);

int main(int, char**)
{
  std::vector<int> data{9, 8, 5, 7, 6};
  const cuda::offset_iterator tail(data.end(), -3);
  CHECK_EQ(std::ranges::find(tail, cuda::std::default_sentinel_t(), 7) - tail, 1);

  std::ranges::sort(tail, tail + 3);
  CHECK(data == std::vector<int>({9, 8, 5, 6, 7}));
  return 0;
}
