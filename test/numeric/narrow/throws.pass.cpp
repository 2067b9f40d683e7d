// [narrow.value] On the host, narrow throws narrowing_error at a real number that the conversion changes.
// REQUIRES: cccl-3.1
// MODES: host

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

#include "subject.inc"

int main(int, char**)
{
  CHECK(catching<int>(test::opaque(2.5)).overflow);
  CHECK(catching<float>(test::opaque(16777217)).overflow);
  CHECK(catching<float>(test::opaque(0.1)).overflow);
  CHECK(!catching<float>(test::opaque(0.5)).overflow);
  return 0;
}
