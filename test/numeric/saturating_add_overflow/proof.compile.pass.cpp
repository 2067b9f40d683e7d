// [saturating_add_overflow.value] The device code of saturating_add_overflow is right for every input.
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
