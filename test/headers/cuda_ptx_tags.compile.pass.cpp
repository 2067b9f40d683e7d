// [ptx.arguments] No tag stands for another.
// REQUIRES: cccl-2.8
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

#include "distinct_tags.inc"

TEST_PROBE void probe()
{
  assert_distinct(ptx::sem_acq_rel, ptx::sem_acquire, ptx::sem_relaxed, ptx::sem_release, ptx::sem_sc, ptx::sem_weak);
  assert_distinct(ptx::space_global, ptx::space_shared, ptx::space_cluster);
  assert_distinct(ptx::scope_cta, ptx::scope_cluster, ptx::scope_gpu, ptx::scope_sys);
  assert_distinct(ptx::op_add, ptx::op_dec, ptx::op_inc, ptx::op_max, ptx::op_min, ptx::op_and_op, ptx::op_or_op,
                  ptx::op_xor_op);
  assert_distinct(ptx::cta_group_1, ptx::cta_group_2);
  assert_distinct(ptx::kind_f16, ptx::kind_tf32, ptx::kind_i8, ptx::kind_f8f6f4, ptx::kind_mxf8f6f4, ptx::kind_mxf4,
                  ptx::kind_mxf4nvf4);
}
