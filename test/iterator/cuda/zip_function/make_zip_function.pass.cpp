// [iterator.zip_function] make_zip_function copies its functor.
// REQUIRES: cccl-3.4
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  test::TwiceWithoutConst functor{5};
  auto function = cuda::make_zip_function(functor);
  ASSERT_SAME_TYPE(decltype(function), cuda::zip_function<test::TwiceWithoutConst>);
  functor.factor = 0;
  CHECK_EQ(function(cuda::std::make_tuple(3)), 15);
  return true;
}

int main(int, char**)
{
  run();
  static_assert(run());
  return 0;
}
