// Generated from the table of iterators; do not edit.
// [iterator.laws] Every operation of thrust::offset_iterator is right for steps that are constants.
// REQUIRES: cccl-3.0
// MODES: host

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_steps_by_constants<ThrustOffset<test::Pointer>>();
  return 0;
}
