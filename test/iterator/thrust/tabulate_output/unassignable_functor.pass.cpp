// Generated from the table of iterators; do not edit.
// [iterator.functors] thrust::tabulate_output_iterator can be assigned though its functor cannot.
// REQUIRES: cccl-2.7

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  test::check_laws<ThrustTabulateOutput<test::Unassignable>>();
  return 0;
}
