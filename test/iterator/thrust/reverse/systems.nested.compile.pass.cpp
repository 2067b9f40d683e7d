// Generated from the table of iterators; do not edit.
// [iterator.systems] Thrust finds the system and the traversal of thrust::reverse_iterator over cuda::transform_iterator.
// REQUIRES: cccl-3.1
// MODES: host

#include "iterators/cuda.h"
#include "iterators/thrust.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "range.inc"
#include "../../cuda/transform/range.inc"

#include "../../common/systems.inc"

static_assert(is_in<ThrustReverse<CudaTransform<In<thrust::device_system_tag>>>, thrust::device_system_tag>,
              "its system");
static_assert(has_random_access<ThrustReverse<CudaTransform<In<thrust::device_system_tag>>>>, "its traversal");
