// [ptx.get_sreg] [ptx.values] Each launch has a grid id of its own, and one outside a device graph has no graph.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// LAUNCH: grid=3 block=5 launches=2 scratch=8
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  const uint64_t id = cuda::ptx::get_sreg_gridid();
  CHECK_EQ(id, RAW_REGISTER_64(gridid));
  uint64_t& first_id = *test::scratch<uint64_t>();
  if (test::launch_index() != 0)
    CHECK(id != first_id, "both launches have the id ", id);
  else if (blockIdx.x == 0 && threadIdx.x == 0)
    first_id = id;

  CHECK_EQ(cuda::ptx::get_sreg_current_graph_exec(), 0);
  return 0;
}
