// [iterator.laws] With a stride, it counts in steps of that stride.
// REQUIRES: cccl-3.1

#include "iterators/thrust.h"
#include "test_macros.h"

template <int stride, bool at_compile_time>
struct Range : test::Numbers<int>
{
  TEST_FUNC static test::Index read(const int*, test::Index, test::Index at) { return 100 + at * stride; }
  TEST_FUNC static auto make(int*, test::Index, test::Index at)
  {
    const auto start = static_cast<int>(100 + at * stride);
    if constexpr (at_compile_time)
      return thrust::make_counting_iterator<stride>(start);
    else
      return thrust::make_counting_iterator(start, stride);
  }
};

int main(int, char**)
{
  test::check_laws<Range<3, true>>("3: ");
  test::check_laws<Range<-2, false>>("-2: ");
  return 0;
}
