// Everything that the tests of ceil_div, round_up and round_down share. One header, so that they all batch together.
#ifndef CCCL_CONFORM_CEIL_DIV_DRIVERS_H
#define CCCL_CONFORM_CEIL_DIV_DRIVERS_H

#include "../test_macros.h"
#include "compile_time.h"
#include "constants.h"
#include "functions.h"
#include "run_time.h"
#include "types.h"

#endif
