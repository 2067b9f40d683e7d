// [narrow_cast.value] The device code of narrow_cast is right for every input.
// REQUIRES: cccl-3.1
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
