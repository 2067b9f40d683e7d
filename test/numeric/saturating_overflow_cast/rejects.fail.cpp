// [integer.rejects] saturating_overflow_cast rejects what is no integer.
// REQUIRES: cccl-3.4

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

TEST_FUNC void reject(float real, int number)
{
  (void)cuda::saturating_overflow_cast<int>(real);     // expected-error {{rejected call to saturating_overflow_cast}}
  (void)cuda::saturating_overflow_cast<float>(number); // expected-error {{rejected call to saturating_overflow_cast}}
}
