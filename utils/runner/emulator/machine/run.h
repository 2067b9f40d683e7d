// One test's run: the memory that the harness gives it, its launches, and what it reported.
#ifndef CCCL_CONFORM_EMULATOR_RUN_H
#define CCCL_CONFORM_EMULATOR_RUN_H

#include "channel.h"
#include "../ptx/module.h"

namespace emulator
{
enum class Wanted : u8
{
  report,
  scratch
};

// Request: the budget of instructions, and then what Gpu::run takes after the cubin.
// Reply, for the report: ending, explanation, place, instructions executed, cases swept, and then what Gpu::run gives.
// Reply, for the scratch memory: ending, explanation, and its bytes.
runner::Fields run(Module& module, runner::Request& request, Wanted wanted);
} // namespace emulator

#endif
