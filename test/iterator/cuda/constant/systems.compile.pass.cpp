// Generated from the table of iterators; do not edit.
// [iterator.systems] Thrust finds the system and the traversal of cuda::constant_iterator.
// REQUIRES: cccl-3.1
// MODES: host

#include "iterators/cuda.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "range.inc"

#include "../../common/systems.inc"

static_assert(is_in<CudaConstant<>, thrust::any_system_tag>, "its system");
static_assert(has_random_access<CudaConstant<>>, "its traversal");
