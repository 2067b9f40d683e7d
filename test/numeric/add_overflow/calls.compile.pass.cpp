// [add_overflow.value] Calls of add_overflow build in each configuration, and are right there.
// REQUIRES: cccl-3.2
// MODES: device
// PROVES:
// CONFIGURATIONS:

#include "checked_assumptions.h"

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

#include "subject.inc"

using Some =
    Joined<ForEach<Binary, EachWidth>, Triples<Types<int, signed char>>, Triples<Types<unsigned, unsigned char>>>;
using WithResult = Triples<Types<int>>;

TEST_PROBE void probe()
{
  prove<Subject, Some>();
  prove<Into, WithResult>();
}

// nvcc's host pass looks into this function too.
TEST_FUNC __attribute__((used)) void calls(Wide* values)
{
  call_each<Subject>(Some(), values);
  call_each<Into>(WithResult(), values);
}
