// [prev_power_of_two.value] The device code of prev_power_of_two is right for every input.
// REQUIRES: cccl-3.1
// PROVES:

#include "checked_assumptions.h"

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

#include "subject.inc"

TEST_PROBE void probe()
{
  prove<Subject>();
}
