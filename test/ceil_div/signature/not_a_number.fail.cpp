// [ceil_div.rejects] ceil_div rejects pointers, and classes that convert to an integer.
// REQUIRES: cccl-2.8

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

struct Count
{
  TEST_FUNC constexpr operator int() const { return 2; }
};

TEST_FUNC void reject(int* pointer, Count count)
{
  (void)cuda::ceil_div(pointer, 2);   // expected-error {{rejected call to ceil_div}}
  (void)cuda::ceil_div(7, pointer);   // expected-error {{rejected call to ceil_div}}
  (void)cuda::ceil_div(nullptr, 2);   // expected-error {{rejected call to ceil_div}}
  (void)cuda::ceil_div(count, 2);     // expected-error {{rejected call to ceil_div}}
  (void)cuda::ceil_div(7, count);     // expected-error {{rejected call to ceil_div}}
  (void)cuda::ceil_div(count, count); // expected-error {{rejected call to ceil_div}}
}
