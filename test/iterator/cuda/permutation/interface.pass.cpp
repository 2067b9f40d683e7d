// [iterator.permutation] It gathers and scatters by its indices, which need not be distinct.
// REQUIRES: cccl-3.1
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  int values[] = {10, 20, 30, 40, 50, 60};
  const unsigned char indices[] = {4, 0, 4, 2};
  cuda::permutation_iterator it(values + 0, indices + 0);
  ASSERT_SAME_TYPE(decltype(*it), int&);
  CHECK(*it == 50 && it[1] == 10 && it[2] == 50 && it[3] == 30);
  CHECK(it + 2 != it);
  it[3] = -1;
  CHECK_EQ(values[2], -1);
  it += 3;
  CHECK_EQ(it.index(), 2);
  CHECK(it.base() == values && (it + 0).base() == values);

  const long long backwards[] = {-2};
  CHECK_EQ(*cuda::make_permutation_iterator(values + 3, backwards + 0), 20);

  ASSERT_NOEXCEPT(decltype(it)(values, indices));
  ASSERT_NOEXCEPT(cuda::make_permutation_iterator(values + 0, indices + 0));
  ASSERT_NOEXCEPT(it.base());
  ASSERT_NOEXCEPT((it + 0).base());
  ASSERT_NOEXCEPT(it.index());
  return true;
}

int main(int, char**)
{
  run();
  static_assert(run());
  return 0;
}
