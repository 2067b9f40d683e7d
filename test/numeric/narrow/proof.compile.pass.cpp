// [narrow.value] The device code of narrow keeps every value that fits, and traps at every other.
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
