// [integer.rejects] div_overflow rejects what is no integer.
// REQUIRES: cccl-3.2

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

TEST_FUNC void reject(float real, int number)
{
  (void)cuda::div_overflow(real, number);          // expected-error {{rejected call to div_overflow}}
  (void)cuda::div_overflow(number, real);          // expected-error {{rejected call to div_overflow}}
  (void)cuda::div_overflow<float>(number, number); // expected-error {{rejected call to div_overflow}}
  (void)cuda::div_overflow(real, number, number);  // expected-error {{rejected call to div_overflow}}
}
