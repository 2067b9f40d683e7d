// [ptx.signature] enable_smem_spilling() takes nothing, returns nothing and is noexcept.
// REQUIRES: cccl-3.2, ptx-isa-9.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

// ptxas allows the pragma only in a kernel of a whole program, so no probe can call it.
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(cuda::ptx::enable_smem_spilling()), void);
  ASSERT_NOEXCEPT(cuda::ptx::enable_smem_spilling());
}
