// Generated from the table of iterators; do not edit.
// [iterator.functors] thrust::transform_iterator keeps its functor when it is assigned to itself.
// REQUIRES: cccl-1.1
// MODES: host

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

using Range = ThrustTransform<test::Pointer, test::Watched>;

#include "../../common/self_assignment.inc"
