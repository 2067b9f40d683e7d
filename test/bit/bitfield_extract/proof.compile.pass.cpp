// [bitfield_extract.value] The device code of bitfield_extract is right for every input.
// REQUIRES: cccl-3.0
// PROVES:

#include "checked_assumptions.h"

#include <cuda/bit>

#include "integers/bit.h"
#include "test_macros.h"

#include "subject.inc"

TEST_PROBE void probe()
{
  prove<Subject>();
}
