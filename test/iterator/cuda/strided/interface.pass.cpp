// [iterator.strided] It moves its base by its stride, which is given at run time or at compile time.
// REQUIRES: cccl-3.1
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  int values[] = {0, 10, 20, 30, 40, 50, 60};
  cuda::strided_iterator it(values + 0, 3);
  ASSERT_SAME_TYPE(decltype(*it), int&);
  CHECK(*it == 0 && it[1] == 30 && it[2] == 60);
  CHECK_EQ(it.stride(), 3);
  CHECK((++it).base() == values + 3);
  CHECK((it + 1).base() == values + 6);

  using Two = cuda::std::integral_constant<int, 2>;
  const cuda::strided_iterator<int*, Two> fixed(values + 1);
  CHECK(fixed.stride() == 2 && fixed[2] == 50);
  CHECK(cuda::make_strided_iterator<Two>(values + 3) - fixed == 1);

  const cuda::strided_iterator<const int*, long> reader(values + 3, 3);
  CHECK(reader == it && reader - (it - 1) == 1 && it - 1 < reader);
  CHECK_EQ(cuda::make_strided_iterator(values + 0, 1LL << 40).stride(), 1LL << 40);

  ASSERT_NOEXCEPT(decltype(it)(values, 3));
  ASSERT_NOEXCEPT(decltype(fixed)(values));
  ASSERT_NOEXCEPT(it.stride());
  ASSERT_NOEXCEPT(it.base());
  ASSERT_NOEXCEPT((it + 0).base());
  return true;
}

int main(int, char**)
{
  run();
  static_assert(run());
  return 0;
}
