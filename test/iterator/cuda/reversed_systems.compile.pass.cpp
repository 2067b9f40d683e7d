// [iterator.systems] Thrust finds the system and the traversal of an iterator under cuda::std::reverse_iterator.
// REQUIRES: cccl-3.1
// MODES: host

#include "iterators/cuda.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "counting/range.inc"
#include "transform/range.inc"

#include "../common/reversed.inc"
#include "../common/systems.inc"

using OnDevice = Reversed<CudaTransform<In<thrust::device_system_tag>>>;
static_assert(is_in<OnDevice, thrust::device_system_tag>);
static_assert(has_random_access<OnDevice>);
static_assert(is_in<Reversed<CudaCounting<>>, thrust::any_system_tag>, "it is in any system");
static_assert(has_random_access<Reversed<CudaCounting<>>>);
