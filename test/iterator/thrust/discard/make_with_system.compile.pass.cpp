// [iterator.systems] make_discard_iterator makes one in the system that it is given.
// REQUIRES: cccl-3.1
// MODES: host

#include "iterators/thrust.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "../../common/systems.inc"

ASSERT_SAME_TYPE(decltype(thrust::make_discard_iterator<UsersSystem>(5)), thrust::discard_iterator<UsersSystem>);
