// [sub_overflow.value] The device code of sub_overflow is right for every input of each three types.
// REQUIRES: cccl-3.2
// MODES: nvrtc
// PROVES:
// BUILT_ALONE:

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

#include "subject.inc"

TEST_PROBE void probe()
{
  prove<Subject, Triples<EachWidth>>();
}
