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

TEST_USE unsigned long long cuda_cmath(int i, unsigned u, long long wide, unsigned char narrow, Width width)
{
  return divide(i, i) + divide(u, u) + divide(i, u) + divide(u, i) + divide(wide, u) + divide(narrow, narrow) +
         divide(narrow, wide) + divide(u, width);
}
} // namespace uses

#endif
