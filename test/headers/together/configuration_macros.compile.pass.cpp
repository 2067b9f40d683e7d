// [headers.configuration] The headers compile under each configuration macro that their release documents.
// REQUIRES: cccl-2.8
// OFFERED_HEADERS:
//
// Each line is one build. Disabling a floating-point type also disables the smaller ones, so each has its own line.
// WITH_MACROS: CCCL_DISABLE_FP16_SUPPORT CCCL_IGNORE_DEPRECATED_COMPILER CCCL_IGNORE_DEPRECATED_CPP_DIALECT
// WITH_MACROS: CCCL_DISABLE_BF16_SUPPORT

#include "all_headers.h"
