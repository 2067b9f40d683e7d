// Generated from the table of iterators; do not edit.
// [iterator.laws] Every operation of thrust::zip_iterator is right under -G.
// REQUIRES: cccl-1.1
// MODES: nvrtc
// BUILDS: debug
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::notes_of_tour<ThrustZip<test::Pointer>>().check();
  return 0;
}
