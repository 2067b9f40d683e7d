// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.instruction] [ptx.effects] [ptx.unlisted] fabric_try_put_tensor_multimem_counted_override(space_shared, sem_relaxed, scope_sys, const void*, uint32_t, uint64_t, uint64_t, const uint16_t[1], const int32_t[1], const void*, uint32_t, uint64_t*) is fabric.try_put.async.tensor.multimem.1d.shared::cta.tile.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim.relaxed.sys.b128.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS:
//   fabric.try_put.async.tensor.multimem.1d.shared::cta.tile.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim.relaxed.sys.b128
//   [generic(map), endpoint, offset, counter, {sizes[0]}, {coords[0]}], [shared(src)], size, [shared(bar)];
TEST_PROBE void probe(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter, const uint16_t (&sizes)[1],
                      const int32_t (&coords)[1], const void* src, uint32_t size, uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::fabric_try_put_tensor_multimem_counted_override(
                       ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map, endpoint, offset, counter, sizes,
                       coords, src, size, bar)),
                   void);
  ptx::fabric_try_put_tensor_multimem_counted_override(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                       endpoint, offset, counter, sizes, coords, src, size, bar);
}

// VARIES:
// EMITS:
//   fabric.try_put.async.tensor.multimem.1d.shared::cta.tile.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim.relaxed.sys.b128
//   [generic(map), endpoint, offset, counter, {sizes[0]}, {coords[0]}], [shared(src)], 16, [shared(bar)];
// EMITS:
//   fabric.try_put.async.tensor.multimem.1d.shared::cta.tile.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim.relaxed.sys.b128
//   [generic(map), endpoint, offset, counter, {sizes[0]}, {coords[0]}], [shared(src)], 0xfff0, [shared(bar)];
TEST_PROBE void constants(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                          const uint16_t (&sizes)[1], const int32_t (&coords)[1], const void* src, uint64_t* bar)
{
  ptx::fabric_try_put_tensor_multimem_counted_override(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                       endpoint, offset, counter, sizes, coords, src, uint32_t{16},
                                                       bar);
  ptx::fabric_try_put_tensor_multimem_counted_override(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                       endpoint, offset, counter, sizes, coords, src, uint32_t{0xfff0},
                                                       bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP:
//   fabric.try_put.async.tensor.multimem.1d.shared::cta.tile.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim.relaxed.sys.b128
//   [generic(map), endpoint, offset, counter, {sizes[0]}, {coords[0]}], [shared(src)], size, [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(const void* map, uint32_t endpoint, uint64_t offset, uint64_t counter,
                         const uint16_t (&sizes)[1], const int32_t (&coords)[1], const void* src, uint32_t size,
                         uint64_t* bar, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fabric_try_put_tensor_multimem_counted_override(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                       endpoint, offset, counter, sizes, coords, src, size, bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fabric_try_put_tensor_multimem_counted_override(ptx::space_shared, ptx::sem_relaxed, ptx::scope_sys, map,
                                                         endpoint, offset, counter, sizes, coords, src, size, bar);
  }
  *data += 1;
}
#endif
