// [ptx.types] A class that is aligned to one byte can be an operand, alone or in a vector, once it is copied out.
// REQUIRES: ptx-isa-8.6
// TARGETS: sm_100f sm_110f

#include "test_macros.h"

struct Bytes
{
  unsigned char bytes[4];
};

TEST_DEVICE inline uint32_t bits_of(const Bytes& value)
{
  uint32_t bits = 0;
  memcpy(&bits, &value, sizeof(bits));
  return bits;
}

TEST_DEVICE inline uint32_t in_shared(const void* address)
{
  return static_cast<uint32_t>(__cvta_generic_to_shared(address));
}

// EMITS: st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.b32 [shared(dst)], value, [shared(bar)];
// UNALIGNED: value
TEST_PROBE void store(Bytes* dst, const Bytes& value, uint64_t* bar)
{
  asm volatile("st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.b32 [%0], %1, [%2];" ::"r"(in_shared(dst)),
               "r"(bits_of(value)), "r"(in_shared(bar)));
}

// EMITS: red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.xor.b32 [shared(dst)], value,
//   [shared(bar)];
// UNALIGNED: value
TEST_PROBE void reduce(Bytes* dst, const Bytes& value, uint64_t* bar)
{
  asm volatile("red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.xor.b32 [%0], %1, [%2];"
               :
               : "r"(in_shared(dst)), "r"(bits_of(value)), "r"(in_shared(bar)));
}

// EMITS: tcgen05.st.sync.aligned.32x32b.x2.b32 [taddr], {values[0..1]};
// UNALIGNED: values
TEST_PROBE void store_vector(uint32_t taddr, const Bytes (&values)[2])
{
  asm volatile("tcgen05.st.sync.aligned.32x32b.x2.b32 [%0], {%1, %2};" ::"r"(taddr), "r"(bits_of(values[0])),
               "r"(bits_of(values[1])));
}
