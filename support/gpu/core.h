// The drivers for the scalar, warp, register, memory and control wrappers.
#ifndef CCCL_CONFORM_GPU_CORE_H
#define CCCL_CONFORM_GPU_CORE_H

#include "global_accesses.h"
#include "matrix_rows.h"
#include "operand_types.h"
#include "raw_registers.h"
#include "shuffles.h"
#include "sweep.h"

#endif
