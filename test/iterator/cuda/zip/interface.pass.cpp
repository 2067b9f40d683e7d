// [iterator.zip] It yields a tuple of the references of its parts.
// REQUIRES: cccl-3.2
// BUILDS: assertions, debug
// CONFIGURATIONS:

#include "iterators/cuda.h"
#include "test_macros.h"

TEST_FUNC constexpr bool run()
{
  int numbers[] = {1, 2, 3};
  char letters[] = {'a', 'b', 'c'};
  const double halves[] = {0.5, 1.5, 2.5};
  const cuda::zip_iterator it(numbers + 0, letters + 0, halves + 0);
  ASSERT_SAME_TYPE(decltype(*it), cuda::std::tuple<int&, char&, const double&>);
  ASSERT_SAME_TYPE(decltype(it)::value_type, cuda::std::tuple<int, char, double>);
  CHECK(it[2] == cuda::std::make_tuple(3, 'c', 2.5));
  cuda::std::get<1>(it[1]) = 'x';
  CHECK_EQ(letters[1], 'x');

  const auto parts = cuda::std::make_tuple(numbers + 1, letters + 2);
  const cuda::zip_iterator<const int*, const char*> reader = cuda::make_zip_iterator(parts);
  CHECK(*reader == cuda::std::make_tuple(2, 'c'));
  CHECK(cuda::zip_iterator(parts) == cuda::zip_iterator(numbers + 1, letters + 2));
  // Two are equal if their tuples of iterators are.
  const cuda::zip_iterator other(numbers + 1, letters + 1);
  CHECK(other != cuda::zip_iterator(parts) && !(other == cuda::zip_iterator(parts)));
  CHECK_EQ(cuda::std::get<0>(cuda::make_zip_iterator(numbers + 0)[2]), 3);
  return true;
}

int main(int, char**)
{
  run();
  static_assert(run());
  return 0;
}
