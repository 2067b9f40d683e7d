// [saturating_overflow_cast.value] The device code of saturating_overflow_cast is right for every input.
// REQUIRES: cccl-3.4
// PROVES:

#include "checked_assumptions.h"

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

#include "subject.inc"

TEST_PROBE void probe()
{
  prove<Subject>();
}
