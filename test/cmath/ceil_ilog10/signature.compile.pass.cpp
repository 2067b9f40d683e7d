// [integer.signature] ceil_ilog10 has the documented result type, and is noexcept.
// REQUIRES: cccl-3.5

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

#include "subject.inc"

static_assert(has_result_types<Subject>(Subject::Signatures()));
static_assert(is_noexcept<Subject>(Subject::Signatures()));
