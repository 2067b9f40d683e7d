// Follows a test of the libcu++ dialect, and runs its `main` as device code.
#ifndef CCCL_CONFORM_LIBCUDACXX_KERNEL_H
#define CCCL_CONFORM_LIBCUDACXX_KERNEL_H

#include "prelude.h"

extern "C" __global__ void cccl_conform_0000_kernel()
{
  if (const int cccl_conform_status = cccl_conform_main(0, nullptr))
    cccl_conform_state.status = cccl_conform_status;
}

#endif
