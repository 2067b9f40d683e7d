// Generated from the table of iterators; do not edit.
// [iterator.functors] thrust::tabulate_output_iterator keeps its functor when it is assigned to itself.
// REQUIRES: cccl-2.7
// MODES: host

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

using Range = ThrustTabulateOutput<test::Watched>;

#include "../../common/self_assignment.inc"
