// [iterator.systems] It is in the system that its template argument names.
// REQUIRES: cccl-1.1
// MODES: host

#include "iterators/thrust.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "../../common/systems.inc"

using Counting = thrust::counting_iterator<int, UsersSystem>;
ASSERT_SAME_TYPE(thrust::iterator_system<Counting>::type, UsersSystem);
