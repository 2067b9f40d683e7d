// Generated from the table of iterators; do not edit.
// [iterator.systems] Thrust finds the system and the traversal of cuda::zip_transform_iterator.
// REQUIRES: cccl-3.2
// MODES: host

#include "iterators/cuda.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "range.inc"

#include "../../common/systems.inc"

static_assert(is_in<CudaZipTransform<test::Pointer>, thrust::host_system_tag>, "its system");
static_assert(is_in<CudaZipTransform<In<thrust::device_system_tag>>, thrust::device_system_tag>, "its system");
static_assert(is_in<CudaZipTransform<In<UsersSystem>>, UsersSystem>, "its system");
static_assert(has_random_access<CudaZipTransform<test::Pointer>>, "its traversal");
