// [headers.warnings] Including and using the headers gives no warning.
// REQUIRES: cccl-2.8
// OFFERED_HEADERS:
// NO_WARNINGS:
// CONFIGURATIONS:

#include "all_headers.h"
