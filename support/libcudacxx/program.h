// Follows a test of the libcu++ dialect that needs a driver, and runs its `main` on the host and then on the device.
#ifndef CCCL_CONFORM_LIBCUDACXX_PROGRAM_H
#define CCCL_CONFORM_LIBCUDACXX_PROGRAM_H

#include "kernel.h"

#undef main

int main(int argc, char** argv)
{
  cudaError_t status = cudaSuccess;
  CUDA_CALL(status, cudaDeviceSynchronize());
  if (const int on_host = cccl_conform_main(argc, argv))
    return on_host;

  cudaLaunchAttribute cluster{};
  cluster.id = cudaLaunchAttributeClusterDimension;
  cluster.val.clusterDim = {static_cast<unsigned>(cuda_cluster_size), 1, 1};
  cudaLaunchConfig_t launch{};
  launch.gridDim = dim3(cuda_cluster_size);
  launch.blockDim = dim3(cuda_thread_count);
  launch.attrs = &cluster;
  launch.numAttrs = cuda_cluster_size > 1 ? 1 : 0;
  CUDA_CALL(status, cudaLaunchKernelEx(&launch, cccl_conform_0000_kernel));
  CUDA_CALL(status, cudaDeviceSynchronize());

  cccl_conform::test::detail::State on_device{};
  CUDA_CALL(status, cudaMemcpyFromSymbol(&on_device, cccl_conform_state, sizeof on_device));
  if (on_device.checked != 0)
    cccl_conform::tell_of_a_check();
  return on_device.status;
}

#endif
