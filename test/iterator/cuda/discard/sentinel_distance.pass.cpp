// [iterator.laws] The sentinel is as far from it as it takes steps to get there.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

int main(int, char**)
{
  constexpr auto forwards = cuda::std::default_sentinel_t() - cuda::discard_iterator(-3);
  constexpr auto backwards = cuda::discard_iterator(-3) - cuda::std::default_sentinel_t();
  CHECK_EQ(forwards, 3);
  CHECK_EQ(backwards, -3);
  return 0;
}
