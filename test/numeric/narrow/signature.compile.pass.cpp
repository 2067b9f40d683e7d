// [integer.signature] narrow has the documented result type.
// REQUIRES: cccl-3.1

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

#include "subject.inc"

static_assert(has_result_types<Subject>(Subject::Signatures()));
