// [headers.link] Two translation units that use the headers make one program.
// REQUIRES: cccl-2.8
// OFFERED_HEADERS:
// LINKS:

#include "all_headers.h"
