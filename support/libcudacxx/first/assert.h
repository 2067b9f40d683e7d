// Found before the C library's, which defines `assert` anew each time that it is included.
#pragma GCC system_header
#include_next <assert.h>

#ifdef CCCL_CONFORM_LIBCUDACXX_PRELUDE_H
#  include "../noted_assert.h"
#endif
