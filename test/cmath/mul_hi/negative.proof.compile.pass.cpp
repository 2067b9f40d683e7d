// [mul_hi.negative] The device code of mul_hi is right for every negative factor of up to 64 bits too.
// REQUIRES: cccl-3.2
// PROVES:

#include "checked_assumptions.h"

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

#include "subject.inc"

TEST_PROBE void probe()
{
  prove<OfAnySign>();
}
