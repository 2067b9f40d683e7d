// [ptx.bmsk] [ptx.values] bmsk makes a run of ones, and clamps or wraps a start or length of 32 or more.
// REQUIRES: cccl-3.0, ptx-isa-7.6
// TARGETS: sm_70+
// LAUNCH: grid=512 emulated_grid=1 block=256 scratch=16384
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  const auto clamp = [](test::Operands in) -> test::Results
  {
    const auto start = static_cast<uint32_t>(in.a);
    return {cuda::ptx::bmsk_clamp(start, in.b), test::model::bmsk_clamp(start, in.b)};
  };
  const auto wrap = [](test::Operands in) -> test::Results
  {
    const auto start = static_cast<uint32_t>(in.a);
    return {cuda::ptx::bmsk_wrap(start, in.b), test::model::bmsk_wrap(start, in.b)};
  };

  test::Sweep sweep;
  sweep.check<test::FieldInputs>("bmsk_clamp", test::type_name<uint32_t>(), clamp);
  sweep.check<test::FieldInputs>("bmsk_wrap", test::type_name<uint32_t>(), wrap);
  return 0;
}
