// [ptx.cp_async_mbarrier_arrive] Both ways to address the mbarrier assemble, and pass the instruction check.
// TARGETS: sm_80+

#include "test_macros.h"

// EMITS: cp.async.mbarrier.arrive.b64 [generic(bar)];
TEST_PROBE void generic(uint64_t* bar)
{
  asm volatile("cp.async.mbarrier.arrive.b64 [%0];" : : "l"(bar) : "memory");
}

// EMITS: cp.async.mbarrier.arrive.noinc.shared.b64 [shared(bar)];
TEST_PROBE void shared(uint64_t* bar)
{
  const auto address = static_cast<uint32_t>(__cvta_generic_to_shared(bar));
  asm volatile("cp.async.mbarrier.arrive.noinc.shared.b64 [%0];" : : "r"(address) : "memory");
}
