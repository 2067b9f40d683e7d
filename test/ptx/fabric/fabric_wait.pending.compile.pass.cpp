// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.instruction] [ptx.effects] [ptx.unlisted] fabric_wait(n32_t) is fabric.wait.sync_restrict::read.
// REQUIRES: cccl-3.5, ptx-isa-9.5
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fabric.wait.sync_restrict::read 0;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::fabric_wait(ptx::n32_t<0>{})), void);
  ptx::fabric_wait(ptx::n32_t<0>{});
}

// EMITS: fabric.wait.sync_restrict::read 3;
TEST_PROBE void probe_2()
{
  ptx::fabric_wait(ptx::n32_t<3>{});
}

// VARIES:
// EMITS: fabric.wait.sync_restrict::read 8;
// EMITS: fabric.wait.sync_restrict::read 2147483647;
// EMITS: fabric.wait.sync_restrict::read 1431655765;
// EMITS: fabric.wait.sync_restrict::read 715827882;
TEST_PROBE void immediates()
{
  ptx::fabric_wait(ptx::n32_t<8>{});
  ptx::fabric_wait(ptx::n32_t<2147483647>{});
  ptx::fabric_wait(ptx::n32_t<1431655765>{});
  ptx::fabric_wait(ptx::n32_t<715827882>{});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: fabric.wait.sync_restrict::read 0;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fabric_wait(ptx::n32_t<0>{});
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fabric_wait(ptx::n32_t<0>{});
  }
  *data += 1;
}
#endif
