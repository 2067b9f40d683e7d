// [ptx.bfind] [ptx.signature] [ptx.values] bfind treats long and long long of one width alike.
// REQUIRES: cccl-3.0
// LAUNCH: grid=512 emulated_grid=1 block=256 scratch=16384
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

#include "sweep_bfind.inc"

int main(int, char**)
{
  test::Sweep sweep(test::Effort::brief);
  sweep_bfind<long>(sweep);
  sweep_bfind<unsigned long>(sweep);
  sweep_bfind<long long>(sweep);
  sweep_bfind<unsigned long long>(sweep);
  return 0;
}
