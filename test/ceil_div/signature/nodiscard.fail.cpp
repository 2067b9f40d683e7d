// [ceil_div.nodiscard] Ignoring the result of ceil_div is diagnosed.
// REQUIRES: cccl-2.8

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_FUNC void discard(int number, unsigned size, ScopedInt scoped)
{
  cuda::ceil_div(number, number); // expected-error {{result discarded}}
  cuda::ceil_div(size, size);     // expected-error {{result discarded}}
  cuda::ceil_div(number, scoped); // expected-error {{result discarded}}
}
