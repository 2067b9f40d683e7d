// [iterator.zip] It yields a tuple of the references of its parts.
// REQUIRES: cccl-1.1
// BUILDS: assertions
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

int main(int, char**)
{
  int numbers[] = {1, 2, 3};
  char letters[] = {'a', 'b', 'c'};
  const double halves[] = {0.5, 1.5, 2.5};
  const auto it = thrust::make_zip_iterator(thrust::make_tuple(numbers + 0, letters + 0, halves + 0));
  ASSERT_SAME_TYPE(decltype(it)::value_type, thrust::tuple<int, char, double>);
  CHECK(*(it + 2) == thrust::make_tuple(3, 'c', 2.5));
  thrust::get<1>(*(it + 1)) = 'x';
  CHECK_EQ(letters[1], 'x');
  CHECK(thrust::get<2>((it + 1).get_iterator_tuple()) == halves + 1);

  const auto writer = thrust::make_zip_iterator(thrust::make_tuple(numbers + 1, letters + 2));
  const thrust::zip_iterator<thrust::tuple<const int*, const char*>> reader = writer;
  CHECK(*reader == thrust::make_tuple(2, 'c'));
  CHECK(reader == writer && reader + 1 != writer);
  return 0;
}
