// [integer.rejects] add_overflow rejects what is no integer.
// REQUIRES: cccl-3.2

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

TEST_FUNC void reject(float real, int number)
{
  (void)cuda::add_overflow(real, number);          // expected-error {{rejected call to add_overflow}}
  (void)cuda::add_overflow(number, real);          // expected-error {{rejected call to add_overflow}}
  (void)cuda::add_overflow<float>(number, number); // expected-error {{rejected call to add_overflow}}
  (void)cuda::add_overflow(real, number, number);  // expected-error {{rejected call to add_overflow}}
}
