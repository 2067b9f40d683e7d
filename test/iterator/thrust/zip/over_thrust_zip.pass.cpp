// Generated from the table of iterators; do not edit.
// [iterator.composition] thrust::zip_iterator keeps the laws over thrust::zip_iterator.
// REQUIRES: cccl-1.1

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustZip<ThrustZip<test::Pointer>>>();
  return 0;
}
