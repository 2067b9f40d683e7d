// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_nc_L1_evict_first(space_global, const Code*) is ld.global.nc.L1::evict_first.b64.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

enum class Code : uint64_t
{
};

// EMITS: ld.global.nc.L1::evict_first.b64 result, [global(address)];
TEST_PROBE Code probe(const Code* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_nc_L1_evict_first(ptx::space_global, address)), Code);
  return ptx::ld_nc_L1_evict_first(ptx::space_global, address);
}
