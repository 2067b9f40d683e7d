// [mul_hi.value] Calls of mul_hi build in each configuration, and are right there.
// REQUIRES: cccl-3.2
// MODES: device
// PROVES:
// CONFIGURATIONS:

#include "checked_assumptions.h"

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

#include "subject.inc"

using Some = ForEach<Binary, EachWidth>;

TEST_PROBE void probe()
{
  prove<Subject, Some>();
}

// nvcc's host pass looks into this function too.
TEST_FUNC __attribute__((used)) void calls(Wide* values)
{
  call_each<Subject>(Some(), values);
}
