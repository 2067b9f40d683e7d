// [integer.rejects] mul_overflow rejects what is no integer.
// REQUIRES: cccl-3.4

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

TEST_FUNC void reject(float real, int number)
{
  (void)cuda::mul_overflow(real, number);          // expected-error {{rejected call to mul_overflow}}
  (void)cuda::mul_overflow(number, real);          // expected-error {{rejected call to mul_overflow}}
  (void)cuda::mul_overflow<float>(number, number); // expected-error {{rejected call to mul_overflow}}
  (void)cuda::mul_overflow(real, number, number);  // expected-error {{rejected call to mul_overflow}}
}
