// Generated from the table of iterators; do not edit.
// [iterator.algorithms] The distance between two of thrust::zip_iterator over a list can be counted.
// REQUIRES: cccl-1.1
// MODES: host

#include "iterators/standard_algorithms.h"
#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

#include "../../common/list_distance.inc"

int main(int, char**)
{
  check_distance<ThrustZip<Listed>>();
  return 0;
}
