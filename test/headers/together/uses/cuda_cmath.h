#if !defined(CCCL_CONFORM_USES_CUDA_CMATH_H) && !defined(TEST_LACKS_CUDA_CMATH)
#  define CCCL_CONFORM_USES_CUDA_CMATH_H

#  include <cuda/cmath>

#  include "use.h"

namespace uses
{
enum class Width : unsigned
{
};

template <class Dividend, class Divisor>
TEST_USABLE unsigned long long divide(Dividend a, Divisor b)
{
  auto sum = static_cast<unsigned long long>(cuda::ceil_div(a, b));
#  if CCCL_VERSION > 3000000
  sum += static_cast<unsigned long long>(cuda::round_up(a, b));
  sum += static_cast<unsigned long long>(cuda::round_down(a, b));
#  endif
  return sum;
}

// A tree that declares the first version of a function may be older than the function.
template <class T>
TEST_USABLE unsigned long long calculate(T a)
{
  auto sum = static_cast<unsigned long long>(a);
#  if CCCL_VERSION > 3000000
  sum += cuda::ilog2(a) + cuda::ilog10(a);
#  endif
#  if CCCL_VERSION > 3001000
  sum += cuda::ceil_ilog2(a) + cuda::ipow(a, a) + cuda::isqrt(a) + cuda::neg(a) + cuda::uabs(a);
  sum += cuda::is_power_of_two(a) ? cuda::next_power_of_two(a) : cuda::prev_power_of_two(a);
  sum += (a / cuda::fast_mod_div<T>(a)) + (a % cuda::fast_mod_div<T>(a));
#  endif
#  if CCCL_VERSION > 3002000
  sum += cuda::mul_hi(a, a);
#  endif
  return sum;
}

TEST_USE unsigned long long cuda_cmath(int i, unsigned u, long long wide, unsigned char narrow, Width width)
{
#  if CCCL_VERSION > 3000000
  i += static_cast<int>(divide(width, u) + divide(width, width));
#  endif
  return divide(i, i) + divide(u, u) + divide(i, u) + divide(u, i) + divide(wide, u) + divide(narrow, narrow) +
         divide(narrow, wide) + divide(u, width) + calculate(i) + calculate(narrow) + calculate(wide);
}
} // namespace uses

#endif
