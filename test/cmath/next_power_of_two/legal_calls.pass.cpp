// [integer.preconditions] The assertions of next_power_of_two accept every legal call below the top bit.
// REQUIRES: cccl-3.1
// BUILDS: assertions
// MODES: host, device, nvrtc
// LAUNCH: grid=2048 emulated_grid=1 block=128 scratch=1024

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

#include "subject.inc"

// The top bit has a test of its own, since a stop there would hide all else.
struct BelowTopBit : NextPowerOfTwo
{
  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    return call.a.low >> (call.result.width() - 1) == 0 ? NextPowerOfTwo::expected(call) : outside_domain(call);
  }
};

TEST_INTEGER_SUBJECT(Checked, BelowTopBit, cuda::next_power_of_two(operands...));

int main(int, char**)
{
  sweep<Checked>();
  return 0;
}
