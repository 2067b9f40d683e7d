// [integer.rejects] overflow_cast rejects what is no integer.
// REQUIRES: cccl-3.0

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

TEST_FUNC void reject(float real, int number)
{
  (void)cuda::overflow_cast<int>(real);     // expected-error {{rejected call to overflow_cast}}
  (void)cuda::overflow_cast<float>(number); // expected-error {{rejected call to overflow_cast}}
}
