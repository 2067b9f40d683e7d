// [headers.ptx_isa] __cccl_ptx_isa is the PTX ISA that the compiler emits, as far as the release can know it.
// REQUIRES: cccl-2.8
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

// A release cannot know what a later compiler emits. This is the ISA of the toolkits that were out before it.
constexpr int known_isa = CCCL_VERSION > 3004001   ? 940
                          : CCCL_VERSION > 3002000 ? 920
                          : CCCL_VERSION > 3001000 ? 900
                                                   : 870;

#if __cccl_ptx_isa > TEST_PTX_ISA
#  error "__cccl_ptx_isa promises more than the compiler emits"
#endif
static_assert(__cccl_ptx_isa == TEST_PTX_ISA || __cccl_ptx_isa >= known_isa,
              "__cccl_ptx_isa is less than the compiler emits");
