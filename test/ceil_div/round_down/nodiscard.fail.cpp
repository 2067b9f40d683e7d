// [round_down.nodiscard] Ignoring the result of round_down is diagnosed.
// REQUIRES: cccl-3.0

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_FUNC void discard(int number, unsigned size, ScopedInt scoped)
{
  cuda::round_down(number, number); // expected-error {{result discarded}}
  cuda::round_down(size, size);     // expected-error {{result discarded}}
  cuda::round_down(number, scoped); // expected-error {{result discarded}}
  cuda::round_down(scoped, number); // expected-error {{result discarded}}
  cuda::round_down(scoped, scoped); // expected-error {{result discarded}}
}
