// [integer.signature] bit_reverse has the documented result type, and is noexcept.
// REQUIRES: cccl-3.0

#include <cuda/bit>

#include "integers/bit.h"
#include "test_macros.h"

#include "subject.inc"

static_assert(has_result_types<Subject>(Subject::Signatures()));
static_assert(is_noexcept<Subject>(Subject::Signatures()));
