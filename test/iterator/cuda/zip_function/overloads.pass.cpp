// [iterator.functors] It can be called in just those ways in which its functor can.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "test_macros.h"

using One = cuda::std::tuple<int>;
using Careless = cuda::zip_function<test::TwiceWithoutConst>;
static_assert(cuda::std::is_invocable_v<Careless&, One>);
static_assert(!cuda::std::is_invocable_v<const Careless&, One>);
static_assert(!cuda::std::is_invocable_v<cuda::zip_function<test::Digits>&, One>);

int main(int, char**)
{
  int values[] = {1, 2, 3};
  const Careless times_five(test::TwiceWithoutConst{5});
  auto it = cuda::make_transform_iterator(cuda::make_zip_iterator(values + 0), times_five);
  CHECK_EQ(it[2], 15);
  return 0;
}
