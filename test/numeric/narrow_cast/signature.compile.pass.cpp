// [integer.signature] narrow_cast has the documented result type, and is noexcept.
// REQUIRES: cccl-3.1

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

#include "subject.inc"

static_assert(has_result_types<Subject>(Subject::Signatures()));
static_assert(is_noexcept<Subject>(Subject::Signatures()));
