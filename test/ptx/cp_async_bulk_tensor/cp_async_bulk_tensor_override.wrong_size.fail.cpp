// Generated from the cp_async_bulk_tensor catalogue entry; do not edit.
// [ptx.cp_async_bulk_tensor] [ptx.arguments] [ptx.unlisted] cp_async_bulk_tensor_override rejects a type whose size no form has.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes5
{
  unsigned char bytes[5];
};

struct Bytes52
{
  unsigned char bytes[52];
};

struct Bytes3
{
  unsigned char bytes[3];
};

struct Bytes54
{
  unsigned char bytes[54];
};

TEST_PROBE void probe(void* dst, const void* map, const void* base, const Bytes5 (&sizes)[1],
                      const int32_t (&coords)[1], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_disabled, dst, map, base, sizes, coords, bar);
}

TEST_PROBE void probe_2(void* dst, const void* map, const void* base, const Bytes52 (&sizes)[1],
                        const int32_t (&coords)[1], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_disabled, dst, map, base, sizes, coords, bar);
}

TEST_PROBE void probe_3(void* dst, const void* map, const void* base, const Bytes5 (&sizes)[2],
                        const uint32_t (&strides)[1], Bytes5 upper_strides, const int32_t (&coords)[2], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_disabled, dst, map, base, sizes, strides, upper_strides,
                                     coords, bar);
}

TEST_PROBE void probe_4(void* dst, const void* map, const void* base, const Bytes52 (&sizes)[2],
                        const uint32_t (&strides)[1], Bytes52 upper_strides, const int32_t (&coords)[2], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_disabled, dst, map, base, sizes, strides, upper_strides,
                                     coords, bar);
}

TEST_PROBE void probe_5(void* dst, const void* map, const void* base, const uint16_t (&sizes)[2],
                        const Bytes5 (&strides)[1], uint16_t upper_strides, const int32_t (&coords)[2], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_disabled, dst, map, base, sizes, strides, upper_strides,
                                     coords, bar);
}

TEST_PROBE void probe_6(void* dst, const void* map, const void* base, const uint16_t (&sizes)[2],
                        const Bytes52 (&strides)[1], uint16_t upper_strides, const int32_t (&coords)[2], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_disabled, dst, map, base, sizes, strides, upper_strides,
                                     coords, bar);
}

TEST_PROBE void probe_7(void* dst, const void* map, const void* base, const Bytes5 (&sizes)[3],
                        const uint32_t (&strides)[2], Bytes5 upper_strides, const int32_t (&coords)[3], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_disabled, dst, map, base, sizes, strides, upper_strides,
                                     coords, bar);
}

TEST_PROBE void probe_8(void* dst, const void* map, const void* base, const Bytes52 (&sizes)[3],
                        const uint32_t (&strides)[2], Bytes52 upper_strides, const int32_t (&coords)[3], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_disabled, dst, map, base, sizes, strides, upper_strides,
                                     coords, bar);
}

TEST_PROBE void probe_9(void* dst, const void* map, const void* base, const uint16_t (&sizes)[3],
                        const Bytes5 (&strides)[2], uint16_t upper_strides, const int32_t (&coords)[3], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_disabled, dst, map, base, sizes, strides, upper_strides,
                                     coords, bar);
}

TEST_PROBE void probe_10(void* dst, const void* map, const void* base, const uint16_t (&sizes)[3],
                         const Bytes52 (&strides)[2], uint16_t upper_strides, const int32_t (&coords)[3], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_disabled, dst, map, base, sizes, strides, upper_strides,
                                     coords, bar);
}

TEST_PROBE void probe_11(void* dst, const void* map, const void* base, const Bytes5 (&sizes)[4],
                         const uint32_t (&strides)[3], Bytes5 upper_strides, const int32_t (&coords)[4], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_disabled, dst, map, base, sizes, strides, upper_strides,
                                     coords, bar);
}

TEST_PROBE void probe_12(void* dst, const void* map, const void* base, const Bytes52 (&sizes)[4],
                         const uint32_t (&strides)[3], Bytes52 upper_strides, const int32_t (&coords)[4], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_disabled, dst, map, base, sizes, strides, upper_strides,
                                     coords, bar);
}

TEST_PROBE void probe_13(void* dst, const void* map, const void* base, const uint16_t (&sizes)[4],
                         const Bytes5 (&strides)[3], uint16_t upper_strides, const int32_t (&coords)[4], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_disabled, dst, map, base, sizes, strides, upper_strides,
                                     coords, bar);
}

TEST_PROBE void probe_14(void* dst, const void* map, const void* base, const uint16_t (&sizes)[4],
                         const Bytes52 (&strides)[3], uint16_t upper_strides, const int32_t (&coords)[4], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_disabled, dst, map, base, sizes, strides, upper_strides,
                                     coords, bar);
}

TEST_PROBE void probe_15(void* dst, const void* map, const void* base, const Bytes5 (&sizes)[5],
                         const uint32_t (&strides)[4], Bytes5 upper_strides, const int32_t (&coords)[5], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_disabled, dst, map, base, sizes, strides, upper_strides,
                                     coords, bar);
}

TEST_PROBE void probe_16(void* dst, const void* map, const void* base, const Bytes52 (&sizes)[5],
                         const uint32_t (&strides)[4], Bytes52 upper_strides, const int32_t (&coords)[5], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_disabled, dst, map, base, sizes, strides, upper_strides,
                                     coords, bar);
}

TEST_PROBE void probe_17(void* dst, const void* map, const void* base, const uint16_t (&sizes)[5],
                         const Bytes5 (&strides)[4], uint16_t upper_strides, const int32_t (&coords)[5], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_disabled, dst, map, base, sizes, strides, upper_strides,
                                     coords, bar);
}

TEST_PROBE void probe_18(void* dst, const void* map, const void* base, const uint16_t (&sizes)[5],
                         const Bytes52 (&strides)[4], uint16_t upper_strides, const int32_t (&coords)[5], uint64_t* bar)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_shared, ptx::space_global, ptx::cta_group_1,
                                     ptx::mbarrier_report_disabled, dst, map, base, sizes, strides, upper_strides,
                                     coords, bar);
}

TEST_PROBE void probe_19(const void* map, const void* base, const Bytes3 (&sizes)[1], const int32_t (&coords)[1],
                         const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, coords, src);
}

TEST_PROBE void probe_20(const void* map, const void* base, const Bytes54 (&sizes)[1], const int32_t (&coords)[1],
                         const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, coords, src);
}

TEST_PROBE void probe_21(const void* map, const void* base, const Bytes3 (&sizes)[2], const uint32_t (&strides)[1],
                         Bytes3 upper_strides, const int32_t (&coords)[2], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, strides, upper_strides,
                                     coords, src);
}

TEST_PROBE void probe_22(const void* map, const void* base, const Bytes54 (&sizes)[2], const uint32_t (&strides)[1],
                         Bytes54 upper_strides, const int32_t (&coords)[2], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, strides, upper_strides,
                                     coords, src);
}

TEST_PROBE void probe_23(const void* map, const void* base, const uint16_t (&sizes)[2], const Bytes3 (&strides)[1],
                         uint16_t upper_strides, const int32_t (&coords)[2], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, strides, upper_strides,
                                     coords, src);
}

TEST_PROBE void probe_24(const void* map, const void* base, const uint16_t (&sizes)[2], const Bytes54 (&strides)[1],
                         uint16_t upper_strides, const int32_t (&coords)[2], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, strides, upper_strides,
                                     coords, src);
}

TEST_PROBE void probe_25(const void* map, const void* base, const Bytes3 (&sizes)[3], const uint32_t (&strides)[2],
                         Bytes3 upper_strides, const int32_t (&coords)[3], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, strides, upper_strides,
                                     coords, src);
}

TEST_PROBE void probe_26(const void* map, const void* base, const Bytes54 (&sizes)[3], const uint32_t (&strides)[2],
                         Bytes54 upper_strides, const int32_t (&coords)[3], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, strides, upper_strides,
                                     coords, src);
}

TEST_PROBE void probe_27(const void* map, const void* base, const uint16_t (&sizes)[3], const Bytes3 (&strides)[2],
                         uint16_t upper_strides, const int32_t (&coords)[3], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, strides, upper_strides,
                                     coords, src);
}

TEST_PROBE void probe_28(const void* map, const void* base, const uint16_t (&sizes)[3], const Bytes54 (&strides)[2],
                         uint16_t upper_strides, const int32_t (&coords)[3], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, strides, upper_strides,
                                     coords, src);
}

TEST_PROBE void probe_29(const void* map, const void* base, const Bytes3 (&sizes)[4], const uint32_t (&strides)[3],
                         Bytes3 upper_strides, const int32_t (&coords)[4], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, strides, upper_strides,
                                     coords, src);
}

TEST_PROBE void probe_30(const void* map, const void* base, const Bytes54 (&sizes)[4], const uint32_t (&strides)[3],
                         Bytes54 upper_strides, const int32_t (&coords)[4], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, strides, upper_strides,
                                     coords, src);
}

TEST_PROBE void probe_31(const void* map, const void* base, const uint16_t (&sizes)[4], const Bytes3 (&strides)[3],
                         uint16_t upper_strides, const int32_t (&coords)[4], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, strides, upper_strides,
                                     coords, src);
}

TEST_PROBE void probe_32(const void* map, const void* base, const uint16_t (&sizes)[4], const Bytes54 (&strides)[3],
                         uint16_t upper_strides, const int32_t (&coords)[4], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, strides, upper_strides,
                                     coords, src);
}

TEST_PROBE void probe_33(const void* map, const void* base, const Bytes3 (&sizes)[5], const uint32_t (&strides)[4],
                         Bytes3 upper_strides, const int32_t (&coords)[5], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, strides, upper_strides,
                                     coords, src);
}

TEST_PROBE void probe_34(const void* map, const void* base, const Bytes54 (&sizes)[5], const uint32_t (&strides)[4],
                         Bytes54 upper_strides, const int32_t (&coords)[5], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, strides, upper_strides,
                                     coords, src);
}

TEST_PROBE void probe_35(const void* map, const void* base, const uint16_t (&sizes)[5], const Bytes3 (&strides)[4],
                         uint16_t upper_strides, const int32_t (&coords)[5], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, strides, upper_strides,
                                     coords, src);
}

TEST_PROBE void probe_36(const void* map, const void* base, const uint16_t (&sizes)[5], const Bytes54 (&strides)[4],
                         uint16_t upper_strides, const int32_t (&coords)[5], const void* src)
{
  // expected-error@+1 {{rejected call to cp_async_bulk_tensor_override}}
  ptx::cp_async_bulk_tensor_override(ptx::space_global, ptx::space_shared, map, base, sizes, strides, upper_strides,
                                     coords, src);
}
