// [iterator.tabulate_output] It calls its functor with the index and the value.
// REQUIRES: cccl-3.1
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  int cells[8]{};
  cuda::tabulate_output_iterator it(test::Store{cells});
  *it = 1;
  it[5] = 2;
  CHECK(cells[0] == 1 && cells[5] == 2 && it.index() == 0);

  const cuda::tabulate_output_iterator placed(test::Store{cells}, 3);
  const auto proxy = placed[1];
  proxy = 4;
  CHECK(cells[4] == 4 && placed.index() == 3);
  CHECK_EQ(cuda::make_tabulate_output_iterator(test::Store{cells}).index(), 0);

  ASSERT_NOEXCEPT(cuda::tabulate_output_iterator(test::Store{cells}, 3));
  ASSERT_NOEXCEPT(it.index());
  ASSERT_NOEXCEPT(*it = 1);
  ASSERT_NOEXCEPT(proxy = 1);
  return true;
}

int main(int, char**)
{
  run();
  static_assert(run());
  return 0;
}
