// The drivers for the synchronising and asynchronous wrappers. Set-up and waiting are in our own PTX, so that a failure
// can only be the fault of the wrapper that the test calls.
#ifndef CCCL_CONFORM_GPU_ASYNC_H
#define CCCL_CONFORM_GPU_ASYNC_H

#include "async/aliases.h"
#include "async/barriers.h"
#include "async/cluster_barriers.h"
#include "async/elements.h"
#include "async/hand_overs.h"
#include "async/messages.h"
#include "async/tensor_maps.h"
#include "async/tensors.h"
#include "async/transfers.h"
#include "async/waits.h"
#include "operand_types.h"

#endif
