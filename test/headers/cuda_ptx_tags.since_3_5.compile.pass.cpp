// [ptx.arguments] [ptx.unlisted] None of the tags of the fabric and newer mbarrier wrappers stands for another.
// REQUIRES: cccl-3.5
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

#include "distinct_tags.inc"

TEST_PROBE void probe()
{
  assert_distinct(ptx::op_cas, ptx::op_exch, ptx::op_add, ptx::op_dec, ptx::op_inc, ptx::op_max, ptx::op_min,
                  ptx::op_and_op, ptx::op_or_op, ptx::op_xor_op);
  assert_distinct(ptx::layout_v0, ptx::layout_v1);
  assert_distinct(ptx::mbarrier_phase_primary, ptx::mbarrier_phase_conditional);
  assert_distinct(ptx::mbarrier_report_disabled, ptx::mbarrier_report_valid_per_16bytes_8,
                  ptx::mbarrier_report_valid_per_16bytes_80, ptx::mbarrier_report_valid_per_16bytes_8000,
                  ptx::mbarrier_report_valid_per_16bytes_80000000, ptx::mbarrier_report_valid_per_element_ff);
}
