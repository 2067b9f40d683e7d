// [iterator.shuffle] With a generator it yields a permutation of its length, the same each time.
// REQUIRES: cccl-3.2
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

#include "../../common/shuffles.inc"

// A generator of the test's own, since libcu++ has not always had a public one.
struct Generator
{
  using result_type = unsigned;
  test::Random random;
  TEST_FUNC static constexpr unsigned min() { return 0; }
  TEST_FUNC static constexpr unsigned max() { return ~0U; }
  TEST_FUNC unsigned operator()() { return static_cast<unsigned>(random.next()); }
};

int main(int, char**)
{
  const int lengths[] = {1, 2, 17, 64, 100};
  for (const int length : lengths)
  {
    Generator generator{test::Random(static_cast<unsigned>(length))};
    const cuda::shuffle_iterator<int> it(length, generator);
    CHECK(shuffles(it, length), length);
    CHECK_EQ(*(it + (length - 1)), it[length - 1], length);
  }
  Generator one{test::Random(1)};
  Generator same{test::Random(1)};
  const cuda::shuffle_iterator<unsigned> first(100, one);
  const cuda::shuffle_iterator<unsigned> later(100, same, 7);
  CHECK(later - first == 7 && *later == first[7]);
  return 0;
}
