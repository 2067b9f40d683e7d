// [iterator.composition] The library's functors that return their argument leave nothing dangling.
// REQUIRES: cccl-3.0
// MODES: host

#include <cuda/std/functional>

#include <thrust/functional.h>

#include "iterators/thrust.h"
#include "test_macros.h"

template <class Functor>
void check_with(Functor functor)
{
  const thrust::constant_iterator<test::Watched> temporaries(test::Watched(42));
  CHECK_EQ(static_cast<int>(*thrust::make_transform_iterator(temporaries, functor)), 42);
  test::nothing_dangled("", "reading");

  int cells[] = {5, 6};
  CHECK_EQ(static_cast<int>(thrust::make_transform_iterator(thrust::device_ptr<int>(cells + 0), functor)[1]), 6);
}

int main(int, char**)
{
  check_with(cuda::std::identity());
  check_with(thrust::placeholders::_1);
  return 0;
}
