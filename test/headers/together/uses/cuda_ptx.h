#if !defined(CCCL_CONFORM_USES_CUDA_PTX_H) && !defined(TEST_LACKS_CUDA_PTX)
#  define CCCL_CONFORM_USES_CUDA_PTX_H

#  include <cuda/ptx>

#  include "use.h"

// The wrappers are device functions, so a host compiler owes none of them.
#  ifdef __CUDACC__
namespace uses
{
TEST_DEVICE_USE unsigned cuda_ptx([[maybe_unused]] cuda::std::uint64_t* barrier, [[maybe_unused]] void* shared,
                                  [[maybe_unused]] const void* global)
{
  namespace ptx = cuda::ptx;
  unsigned sum = ptx::get_sreg_tid_x() + ptx::get_sreg_laneid();
#    if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 900
  ptx::fence(ptx::sem_acq_rel, ptx::scope_gpu);
  ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, shared, global, 16, barrier);
  sum += ptx::mbarrier_try_wait(barrier, ptx::mbarrier_arrive(barrier)) ? 1 : 0;
  sum += ptx::getctarank(ptx::space_cluster, shared);
#    endif
  return sum;
}
} // namespace uses
#  endif

#endif
