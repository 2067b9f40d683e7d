// [headers.user_macros] libcu++'s headers survive the macros that a user may have defined.
// REQUIRES: cccl-2.8
// OFFERED_HEADERS:
// USER_MACROS:

#include "libcudacxx_headers.h"
