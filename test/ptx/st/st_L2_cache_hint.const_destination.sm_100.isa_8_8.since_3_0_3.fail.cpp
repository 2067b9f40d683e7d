// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.arguments] st_L2_cache_hint rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.0.3, ptx-isa-8.8
// TARGETS: sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(32) Bits256
{
  uint64_t words[4];
};

TEST_PROBE void probe(const Bits256* address, Bits256 value, uint64_t policy)
{
  // expected-error@+1 {{rejected call to st_L2_cache_hint}}
  ptx::st_L2_cache_hint(ptx::space_global, address, value, policy);
}
