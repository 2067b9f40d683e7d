// [round_up.rejects] round_up rejects pointers, and classes that convert to an integer.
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
  (void)cuda::round_up(pointer, 2);   // expected-error {{rejected call to round_up}}
  (void)cuda::round_up(7, pointer);   // expected-error {{rejected call to round_up}}
  (void)cuda::round_up(nullptr, 2);   // expected-error {{rejected call to round_up}}
  (void)cuda::round_up(count, 2);     // expected-error {{rejected call to round_up}}
  (void)cuda::round_up(7, count);     // expected-error {{rejected call to round_up}}
  (void)cuda::round_up(count, count); // expected-error {{rejected call to round_up}}
}
