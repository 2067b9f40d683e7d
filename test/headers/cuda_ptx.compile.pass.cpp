// [headers.alone] [headers.twice] [headers.declares] <cuda/ptx> stands alone, twice, and declares the wrappers.
// REQUIRES: cccl-2.8

#include <cuda/ptx>

// The wrappers are device functions, so a host compiler owes none of them.
#ifdef __CUDACC__
__device__ unsigned after_first_inclusion()
{
  return cuda::ptx::get_sreg_tid_x();
}
#endif

#include <cuda/ptx>

#ifdef __CUDACC__
__device__ unsigned after_second_inclusion()
{
  return cuda::ptx::get_sreg_laneid();
}
#endif
