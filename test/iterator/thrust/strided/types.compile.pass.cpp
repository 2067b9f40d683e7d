// Generated from the table of iterators; do not edit.
// [iterator.types] thrust::strided_iterator and its operations have the types of a random-access iterator.
// REQUIRES: cccl-3.1

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

using Range = ThrustStrided<test::Pointer>;

#include "../../common/operation_types.inc"
#include "../../common/readable_types.inc"
