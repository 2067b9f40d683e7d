// [saturating_mul_overflow.value] Calls of saturating_mul_overflow build in each configuration, and are right there.
// REQUIRES: cccl-3.4
// MODES: device
// PROVES:
// CONFIGURATIONS:

#include "checked_assumptions.h"

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

#include "subject.inc"

using Some = ForEach<Binary, UpTo64Bits>;

TEST_PROBE void probe()
{
  prove<Subject, Some>();
  prove<Into, Some>();
}

// nvcc's host pass looks into this function too.
TEST_FUNC __attribute__((used)) void calls(Wide* values)
{
  call_each<Subject>(Some(), values);
  call_each<Into>(Some(), values);
}
