// Generated from the table of iterators; do not edit.
// [iterator.systems] Thrust finds the system and the traversal of thrust::transform_iterator.
// REQUIRES: cccl-1.1
// MODES: host

#include "iterators/thrust.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "range.inc"

#include "../../common/systems.inc"

static_assert(is_in<ThrustTransform<test::Pointer>, thrust::host_system_tag>, "its system");
static_assert(is_in<ThrustTransform<In<thrust::device_system_tag>>, thrust::device_system_tag>, "its system");
static_assert(is_in<ThrustTransform<In<UsersSystem>>, UsersSystem>, "its system");
static_assert(has_random_access<ThrustTransform<test::Pointer>>, "its traversal");
