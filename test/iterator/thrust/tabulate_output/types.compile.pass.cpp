// Generated from the table of iterators; do not edit.
// [iterator.types] thrust::tabulate_output_iterator and its operations have the types of a random-access iterator.
// REQUIRES: cccl-2.7

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

using Range = ThrustTabulateOutput<>;

#include "../../common/operation_types.inc"
