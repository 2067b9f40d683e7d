// [ceil_div.nodiscard] Ignoring the result of ceil_div on an enumeration is diagnosed.
// REQUIRES: cccl-3.0

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_FUNC void discard(int number, ScopedInt scoped)
{
  cuda::ceil_div(scoped, number); // expected-error {{result discarded}}
  cuda::ceil_div(scoped, scoped); // expected-error {{result discarded}}
}
