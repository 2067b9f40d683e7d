// Generated from the table of iterators; do not edit.
// [iterator.laws] Every operation of thrust::offset_iterator is right under -G.
// REQUIRES: cccl-3.0
// MODES: nvrtc
// BUILDS: debug
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::notes_of_tour<ThrustOffset<test::Pointer>>().check();
  return 0;
}
