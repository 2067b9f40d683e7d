// The drivers that the tests of every integer function share.
#ifndef CCCL_CONFORM_INTEGERS_DRIVERS_H
#define CCCL_CONFORM_INTEGERS_DRIVERS_H

#include "../test_macros.h"
#include "claims.h"
#include "constant_evaluation.h"
#include "examples.h"
#include "sweep.h"

#endif
