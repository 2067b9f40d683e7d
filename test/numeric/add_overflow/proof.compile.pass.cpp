// [add_overflow.value] The device code of add_overflow is right for every input of every pair of types.
// REQUIRES: cccl-3.2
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
