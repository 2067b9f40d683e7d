// What the run-time tests of the PTX wrappers include. It is one header so that they can share a translation unit. It
// names no wrapper, since each CCCL version has different ones.
#ifndef CCCL_CONFORM_GPU_DRIVERS_H
#define CCCL_CONFORM_GPU_DRIVERS_H

#include "async.h"
#include "core.h"

#endif
