// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::transform_iterator keeps the laws over thrust::device_ptr.
// REQUIRES: cccl-1.1
// MODES: host

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustTransform<test::DevicePointer>>();
  return 0;
}
