// [ptx.types] An output vector of .b32 elements can be delivered to floats and to classes.
// REQUIRES: ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include "test_macros.h"

struct Bytes
{
  unsigned char bytes[4];
};

// EMITS: tcgen05.ld.sync.aligned.32x32b.x2.b32 {values[0..1]}, [taddr];
TEST_PROBE void load(float (&values)[2], uint32_t taddr)
{
  uint32_t bits[2];
  asm volatile("tcgen05.ld.sync.aligned.32x32b.x2.b32 {%0, %1}, [%2];" : "=r"(bits[0]), "=r"(bits[1]) : "r"(taddr));
  memcpy(values, bits, sizeof(bits));
}

// EMITS: clusterlaunchcontrol.query_cancel.get_first_ctaid.v4.b32.b128 {ctaid[0..3]}, response;
TEST_PROBE void query(Bytes (&ctaid)[4], uint4 response)
{
  uint64_t halves[2];
  memcpy(halves, &response, sizeof(halves));
  uint32_t bits[4];
  asm("{ .reg .b128 response; mov.b128 response, {%4, %5};\n"
      "clusterlaunchcontrol.query_cancel.get_first_ctaid.v4.b32.b128 {%0, %1, %2, %3}, response; }"
      : "=r"(bits[0]), "=r"(bits[1]), "=r"(bits[2]), "=r"(bits[3])
      : "l"(halves[0]), "l"(halves[1]));
  memcpy(ctaid, bits, sizeof(bits));
}
