// [iterator.composition] Its reference converts to its value type where the elements are tuples behind a proxy.
// REQUIRES: cccl-1.1
// MODES: host

#include "iterators/thrust.h"
#include "test_macros.h"

template <class Element>
void check_conversion(Element element)
{
  const auto it = thrust::make_zip_iterator(thrust::make_tuple(thrust::device_ptr<Element>(&element)));
  const auto reference = *it;
  const thrust::tuple<Element> copied = reference;
  CHECK(thrust::get<0>(copied) == element);
  const thrust::tuple<Element> constructed(*it);
  CHECK(thrust::get<0>(constructed) == element);
}

int main(int, char**)
{
  check_conversion(7);
  check_conversion(thrust::make_tuple(7));
  check_conversion(thrust::make_tuple(7, 8));
  check_conversion(thrust::make_tuple(7, thrust::make_tuple(8, 9)));
  return 0;
}
