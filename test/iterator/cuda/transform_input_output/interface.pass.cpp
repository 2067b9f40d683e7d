// [iterator.transform_input_output] It reads through its first functor and writes through its second.
// REQUIRES: cccl-3.2
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  int cells[] = {1, 2, 3};
  cuda::transform_input_output_iterator it(cells + 0, test::PlusOne(), test::Twice());
  CHECK(*it == 2 && it[2] == 4);
  *it++ = 5;
  const auto proxy = it[1];
  proxy = 7;
  CHECK(cells[0] == 10 && cells[2] == 14 && proxy == 15);
  CHECK(it.base() == cells + 1 && (it + 1).base() == cells + 2);

  ASSERT_NOEXCEPT(decltype(it)(cells, test::PlusOne(), test::Twice()));
  ASSERT_NOEXCEPT(it.base());
  ASSERT_NOEXCEPT((it + 0).base());
  ASSERT_NOEXCEPT(*it = 1);
  ASSERT_NOEXCEPT(proxy = 1);
  ASSERT_NOEXCEPT(static_cast<int>(proxy));
  return true;
}

int main(int, char**)
{
  run();
  static_assert(run());
  return 0;
}
