// [iterator.systems] It is in the system that its template argument names.
// REQUIRES: cccl-1.4
// MODES: host

#include "iterators/thrust.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "../../common/systems.inc"

ASSERT_SAME_TYPE(thrust::iterator_system<thrust::discard_iterator<UsersSystem>>::type, UsersSystem);
