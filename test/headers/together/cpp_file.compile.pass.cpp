// [headers.cpp_file] nvcc compiles a .cpp file that uses the headers.
// REQUIRES: cccl-2.8
// OFFERED_HEADERS:
// CPP_FILE:

#include "all_headers.h"
