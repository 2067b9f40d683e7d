// [add_overflow.value] add_overflow is right at run time for each result type with each two operand types.
// REQUIRES: cccl-3.2
// MODES: host
// BUILT_ALONE:

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

#include "subject.inc"

int main(int, char**)
{
  sweep<Subject, Triples<EachWidth>>();
  return 0;
}
