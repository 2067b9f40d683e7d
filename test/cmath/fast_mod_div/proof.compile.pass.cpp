// [fast_mod_div.value] The device code of fast_mod_div is right for every input of 8 bits.
// REQUIRES: cccl-3.1
// PROVES:

#include "checked_assumptions.h"

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

#include "subject.inc"

TEST_PROBE void probe()
{
  prove<Subject>();
}
