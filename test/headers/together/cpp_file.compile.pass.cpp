// [headers.cpp_file] nvcc compiles a .cpp file that uses the headers.
// REQUIRES: cccl-2.8
// OFFERED_HEADERS:
// CPP_FILE:

#include "uses/cuda_bit.h"
#include "uses/cuda_cmath.h"
#include "uses/cuda_iterator.h"
#include "uses/cuda_numeric.h"
#include "uses/cuda_offset_iterator.h"
#include "uses/cuda_ptx.h"
#include "uses/thrust_iterators.h"
#include "uses/thrust_offset_iterator.h"
