// [iterator.shuffle] With a generator it yields a permutation of its length, the same for the same seed.
// REQUIRES: cccl-3.1
// MODES: host, device
// BUILDS: assertions
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

#include "../../common/shuffles.inc"

int main(int, char**)
{
  const int lengths[] = {1, 2, 17, 64, 100};
  const auto seed = static_cast<unsigned>(test::seed());
  for (const int length : lengths)
  {
    const thrust::shuffle_iterator<int> it(length, thrust::default_random_engine(seed));
    CHECK(shuffles(it, length), length);
    CHECK_EQ(thrust::make_shuffle_iterator(length, thrust::default_random_engine(seed))[length - 1], it[length - 1]);
  }
  return 0;
}
