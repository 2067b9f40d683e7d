// [round_down.rejects] round_down rejects pointers, and classes that convert to an integer.
// REQUIRES: cccl-3.0

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

struct Count
{
  TEST_FUNC constexpr operator int() const { return 2; }
};

TEST_FUNC void reject(int* pointer, Count count)
{
  (void)cuda::round_down(pointer, 2);   // expected-error {{rejected call to round_down}}
  (void)cuda::round_down(7, pointer);   // expected-error {{rejected call to round_down}}
  (void)cuda::round_down(nullptr, 2);   // expected-error {{rejected call to round_down}}
  (void)cuda::round_down(count, 2);     // expected-error {{rejected call to round_down}}
  (void)cuda::round_down(7, count);     // expected-error {{rejected call to round_down}}
  (void)cuda::round_down(count, count); // expected-error {{rejected call to round_down}}
}
