// Checks the fences between accesses to one word through two virtual addresses. Needs `LAUNCH: aliased=4`.
#ifndef CCCL_CONFORM_GPU_ASYNC_ALIASES_H
#define CCCL_CONFORM_GPU_ASYNC_ALIASES_H

#include "messages.h"

namespace test
{
// A load through one address, `after_load`, a store through the other, `after_store`, and the load again. The first
// load leaves the word in the cache under the first address. The accesses are PTX so that the compiler keeps them all.
TEST_DEVICE TEST_NOINLINE inline void check_aliases(const char* text, Fence after_load, Fence after_store)
{
#pragma unroll 1
  for (uint32_t round = 0; round != 8; ++round)
  {
    uint32_t* const loaded = alias<uint32_t>(round % 2);
    uint32_t* const stored = alias<uint32_t>(1 - round % 2);
    const uint32_t old = raw::load_relaxed(loaded);
    const uint32_t before = raw::load_cached(loaded);
    after_load();
    asm volatile("st.u32 [%0], %1;" ::"l"(stored), "r"(old + 1) : "memory");
    after_store();
    const uint32_t after = raw::load_cached(loaded);
    CHECK_EQ(before, old, text, ": a load saw the store that came after it");
    CHECK_EQ(after, old + 1, text, ": a load missed the store through the other address");
    raw::fence_alias_proxy();
  }
}
} // namespace test

#endif
