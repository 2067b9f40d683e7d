// [narrow.value] Calls of narrow build in each configuration, and are right there.
// REQUIRES: cccl-3.1
// MODES: device
// PROVES:
// CONFIGURATIONS:

#include "checked_assumptions.h"

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

#include "subject.inc"

using Some = ForPairs<Cast, Types<int, unsigned, long, unsigned long, signed char, unsigned char>>;

TEST_PROBE void probe()
{
  prove<Subject, Some>();
}

// nvcc's host pass looks into this function too.
TEST_FUNC __attribute__((used)) void calls(Wide* values)
{
  call_each<Subject>(Some(), values);
}
