// Generated from the table of iterators; do not edit.
// [iterator.types] thrust::discard_iterator and its operations have the types of a random-access iterator.
// REQUIRES: cccl-1.4

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

using Range = ThrustDiscard<>;

#include "../../common/operation_types.inc"
