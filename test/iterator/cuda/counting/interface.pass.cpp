// [iterator.counting] It counts up from its start.
// REQUIRES: cccl-3.1
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  const cuda::counting_iterator first(10);
  CHECK(*first == 10 && first[1] == 11 && first[100] == 110 && first[-20] == -10);
  CHECK_EQ((first + 3) - first, 3);
  CHECK_EQ(*cuda::counting_iterator<int>(), 0);
  ASSERT_SAME_TYPE(decltype(*cuda::make_counting_iterator(1U)), unsigned);
  static_assert(!cuda::std::is_convertible_v<int, cuda::counting_iterator<int>>);
  ASSERT_NOEXCEPT(cuda::counting_iterator<int>(1));

  // Whatever can be incremented can be counted.
  int cells[8]{};
  cuda::counting_iterator pointers(cells + 1);
  CHECK(*pointers == cells + 1 && pointers[2] == cells + 3);
  CHECK(*(pointers += 5) == cells + 6 && *(pointers -= 2) == cells + 4);
  CHECK_EQ(pointers - cuda::counting_iterator(cells + 1), 3);
  return true;
}

int main(int, char**)
{
  run();
  static_assert(run());
  return 0;
}
