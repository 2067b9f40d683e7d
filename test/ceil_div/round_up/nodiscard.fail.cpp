// [round_up.nodiscard] Ignoring the result of round_up is diagnosed.
// REQUIRES: cccl-3.0

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::division;

TEST_FUNC void discard(int number, unsigned size, ScopedInt scoped)
{
  cuda::round_up(number, number); // expected-error {{result discarded}}
  cuda::round_up(size, size);     // expected-error {{result discarded}}
  cuda::round_up(number, scoped); // expected-error {{result discarded}}
  cuda::round_up(scoped, number); // expected-error {{result discarded}}
  cuda::round_up(scoped, scoped); // expected-error {{result discarded}}
}
