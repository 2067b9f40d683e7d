// Inputs that reach a test at run time, where the compiler cannot see them.
#ifndef CCCL_CONFORM_HARNESS_INPUTS_H
#define CCCL_CONFORM_HARNESS_INPUTS_H

#include "state.h"
#include "traits.h"

namespace test
{
// `value` again, but unknown to the optimiser and to ptxas. T is trivially copyable.
template <class T>
TEST_FUNC T opaque(T value)
{
  const unsigned long long zero = detail::state().zero;
  if constexpr (is_integer<T>)
    return static_cast<T>(value ^ static_cast<T>(-static_cast<widest_int>(zero)));
  else
  {
    auto* bytes = reinterpret_cast<unsigned char*>(&value);
    for (unsigned index = 0; index != sizeof(T); ++index)
      bytes[index] ^= static_cast<unsigned char>(zero);
    return value;
  }
}

// The run's `seed` parameter.
TEST_FUNC inline unsigned long long seed()
{
  return detail::state().seed;
}

// A seeded stream of 64-bit numbers (SplitMix64). Streams with different numbers are unrelated.
class Random
{
public:
  TEST_FUNC explicit Random(unsigned long long stream = 0) : position_(mix(seed()) ^ mix(~stream)) {}

  TEST_FUNC unsigned long long next() { return mix(position_ += 0x9e3779b97f4a7c15ULL); }
  TEST_FUNC unsigned long long below(unsigned long long bound) { return next() % bound; }

  TEST_FUNC static constexpr unsigned long long mix(unsigned long long bits)
  {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31);
  }

private:
  unsigned long long position_;
};

#if !TEST_MODE_HOST
// The global memory asked for with `LAUNCH: scratch=BYTES`: aligned to 256 bytes, and zero before the first launch.
template <class T = unsigned char>
TEST_DEVICE T* scratch()
{
  return reinterpret_cast<T*>(detail::state().scratch);
}

// The two addresses, 0 and 1, of the global memory asked for with `LAUNCH: aliased=BYTES`. It starts as zero.
template <class T = unsigned char>
TEST_DEVICE T* alias(unsigned index)
{
  return reinterpret_cast<T*>(detail::state().aliases[index]);
}

// Which of the `LAUNCH: launches=N` launches this is, from 0.
TEST_DEVICE inline unsigned launch_index()
{
  return detail::state().launch;
}

// The tensor map of the test's `index`th TENSOR_MAP line, in writable global memory.
TEST_DEVICE inline void* tensor_map(unsigned index)
{
  return detail::state().tensor_maps + static_cast<size_t>(index) * detail::tensor_map_bytes;
}
#endif
} // namespace test

#endif
