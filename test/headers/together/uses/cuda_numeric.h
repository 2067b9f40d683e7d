#if !defined(CCCL_CONFORM_USES_CUDA_NUMERIC_H) && !defined(TEST_LACKS_CUDA_NUMERIC)
#  define CCCL_CONFORM_USES_CUDA_NUMERIC_H

#  include <cuda/numeric>

#  include "use.h"

// A tree that declares the first version of a function may be older than the function.
#  if CCCL_VERSION > 3000000
namespace uses
{
template <class A, class B>
TEST_USABLE bool overflows([[maybe_unused]] A a, B b)
{
  bool any = cuda::overflow_cast<A>(b).overflow;
#    if CCCL_VERSION > 3001000
  any |= cuda::narrow<A>(b) != cuda::narrow_cast<A>(b);
#    endif
#    if CCCL_VERSION > 3002000
  any |= cuda::add_overflow(a, b).overflow || cuda::sub_overflow(a, b).overflow || cuda::div_overflow(a, b).overflow;
  A out{};
  any |= cuda::add_overflow(out, a, b) || cuda::sub_overflow(out, a, b) || cuda::div_overflow(out, a, b);
#    endif
#    if CCCL_VERSION > 3004000
  any |= cuda::mul_overflow(a, b).overflow || cuda::saturating_overflow_cast<A>(b).overflow;
  any |= cuda::saturating_add_overflow(a, a).overflow || cuda::saturating_sub_overflow(a, a).overflow;
  any |= cuda::saturating_mul_overflow(a, a).overflow || cuda::saturating_div_overflow(a, a).overflow;
  any |= cuda::mul_overflow(out, a, b);
  any |= cuda::saturating_add_overflow(out, a, a) || cuda::saturating_sub_overflow(out, a, a);
  any |= cuda::saturating_mul_overflow(out, a, a) || cuda::saturating_div_overflow(out, a, a);
#    endif
  return any;
}

TEST_USE bool cuda_numeric(int i, unsigned u, long long wide, unsigned char small)
{
  return overflows(i, i) || overflows(u, i) || overflows(wide, u) || overflows(small, wide);
}
} // namespace uses
#  endif

#endif
