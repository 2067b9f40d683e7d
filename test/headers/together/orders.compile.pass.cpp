// [headers.order] Each header compiles before and after each other one.
// REQUIRES: cccl-2.8
// OFFERED_HEADERS:
// ANY_ORDER:

#include "uses/cuda_bit.h"
#include "uses/cuda_cmath.h"
#include "uses/libcudacxx_iterators.h"
#include "uses/cuda_numeric.h"
#include "uses/cuda_ptx.h"
#include "uses/thrust.h"
