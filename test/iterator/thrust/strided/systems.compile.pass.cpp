// Generated from the table of iterators; do not edit.
// [iterator.systems] Thrust finds the system and the traversal of thrust::strided_iterator.
// REQUIRES: cccl-3.1
// MODES: host

#include "iterators/thrust.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "range.inc"

#include "../../common/systems.inc"

static_assert(is_in<ThrustStrided<test::Pointer>, thrust::host_system_tag>, "its system");
static_assert(is_in<ThrustStrided<In<thrust::device_system_tag>>, thrust::device_system_tag>, "its system");
static_assert(is_in<ThrustStrided<In<UsersSystem>>, UsersSystem>, "its system");
static_assert(has_random_access<ThrustStrided<test::Pointer>>, "its traversal");
