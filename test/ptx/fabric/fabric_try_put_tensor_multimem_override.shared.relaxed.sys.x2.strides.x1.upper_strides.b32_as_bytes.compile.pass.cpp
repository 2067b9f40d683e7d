// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.types] [ptx.unlisted] fabric_try_put_tensor_multimem_override(space_shared, sem_relaxed, scope_sys, const void*, uint32_t, uint64_t, const uint16_t[2], const Bytes[1], uint16_t, const int32_t[2], const void*, uint32_t, uint64_t*) is fabric.try_put.async.tensor.multimem.2d.shared::cta.tile.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[4];
};

// EMITS:
//   fabric.try_put.async.tensor.multimem.2d.shared::cta.tile.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128
//   [generic(map), endpoint, offset, {sizes[0..1]}, {strides[0]}, upper_strides, {coords[0..1]}], [shared(src)], size,
//   [shared(bar)];
// UNALIGNED: strides
TEST_PROBE void probe(const void* map, uint32_t endpoint, uint64_t offset, const uint16_t (&sizes)[2],
                      const Bytes (&strides)[1], uint16_t upper_strides, const int32_t (&coords)[2], const void* src,
                      uint32_t size, uint64_t* bar)
{
  ptx::fabric_try_put_tensor_multimem_override(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint,
                                               offset, sizes, strides, upper_strides, coords, src, size, bar);
}
