// [iterator.systems] It is in the system that its template argument names.
// REQUIRES: cccl-1.1
// MODES: host

#include "iterators/thrust.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "../../common/systems.inc"

using Constant = thrust::constant_iterator<int, long, UsersSystem>;
ASSERT_SAME_TYPE(thrust::iterator_system<Constant>::type, UsersSystem);
