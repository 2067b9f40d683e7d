#if !defined(CCCL_CONFORM_USES_CUDA_BIT_H) && !defined(TEST_LACKS_CUDA_BIT)
#  define CCCL_CONFORM_USES_CUDA_BIT_H

#  include <cuda/bit>

#  include "use.h"

// A tree that declares the first version of a function may be older than the function.
#  if CCCL_VERSION > 3000000
namespace uses
{
template <class T>
TEST_USABLE unsigned long long fields(T bits, int from, int length)
{
  return static_cast<unsigned long long>(cuda::bit_reverse(bits)) + cuda::bitmask<T>(from, length) +
         cuda::bitfield_insert(bits, bits, from, length) + cuda::bitfield_extract(bits, from, length);
}

TEST_USE unsigned long long cuda_bit(unsigned char small, unsigned u, unsigned long long wide, int from, int length)
{
  return fields(small, from, length) + fields(u, from, length) + fields(wide, from, length);
}
} // namespace uses
#  endif

#endif
