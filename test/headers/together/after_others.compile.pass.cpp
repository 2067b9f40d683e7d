// [headers.after_others] The headers compile after the common ones of the standard library and CUDA.
// REQUIRES: cccl-2.8
// OFFERED_HEADERS:
// MODES: host, device

#include "common_headers.h"

#include "all_headers.h"
