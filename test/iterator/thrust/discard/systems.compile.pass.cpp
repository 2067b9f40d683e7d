// Generated from the table of iterators; do not edit.
// [iterator.systems] Thrust finds the system and the traversal of thrust::discard_iterator.
// REQUIRES: cccl-1.4
// MODES: host

#include "iterators/thrust.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "range.inc"

#include "../../common/systems.inc"

static_assert(is_in<ThrustDiscard<>, thrust::any_system_tag>, "its system");
static_assert(has_random_access<ThrustDiscard<>>, "its traversal");
