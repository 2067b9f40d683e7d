// [ptx.tensormap] [ptx.values] tensormap_cp_fenceproxy copies a map out of shared memory and releases it.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 block=128 shared=25600 scratch=8448
// TENSOR_MAP: type=u32 offset=256 dims=12,3 box=8,2
// TENSOR_MAP: type=u32 offset=512 dims=12,3 box=8,2
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

template <class Scope>
TEST_DEVICE void publish(test::TensorMap* to, const test::TensorMap* from)
{
  tensormap_cp_fenceproxy(sem_release, Scope{}, to, from, n32_t<128>{});
  test::raw::acquire_tensor_map(to);
}

int main(int, char**)
{
  test::check_publication("scope_cta", publish<scope_cta_t>);
  test::check_publication("scope_cluster", publish<scope_cluster_t>);
  test::check_publication("scope_gpu", publish<scope_gpu_t>);
  test::check_publication("scope_sys", publish<scope_sys_t>);
  return 0;
}
