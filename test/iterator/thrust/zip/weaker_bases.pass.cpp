// Generated from the table of iterators; do not edit.
// [iterator.laws] thrust::zip_iterator steps through a base that has no random access.
// REQUIRES: cccl-1.1

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_stepping<ThrustZip<test::Bidirectional>, true>("bidirectional, at ");
  test::check_stepping<ThrustZip<test::Forward>, false>("forward, at ");
  return 0;
}
