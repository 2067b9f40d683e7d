// [integer.rejects] sub_overflow rejects what is no integer.
// REQUIRES: cccl-3.2

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

TEST_FUNC void reject(float real, int number)
{
  (void)cuda::sub_overflow(real, number);          // expected-error {{rejected call to sub_overflow}}
  (void)cuda::sub_overflow(number, real);          // expected-error {{rejected call to sub_overflow}}
  (void)cuda::sub_overflow<float>(number, number); // expected-error {{rejected call to sub_overflow}}
  (void)cuda::sub_overflow(real, number, number);  // expected-error {{rejected call to sub_overflow}}
}
