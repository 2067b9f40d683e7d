// [overflow_result.members] overflow_result holds a value and a flag, and converts to the flag.
// REQUIRES: cccl-3.0

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

using Result = cuda::overflow_result<short>;

ASSERT_SAME_TYPE(decltype(Result::value), short);
ASSERT_SAME_TYPE(decltype(Result::overflow), bool);
static_assert(Result{7, false}.value == 7 && Result{0, true}.overflow);

static_assert(static_cast<bool>(Result{0, true}) && !static_cast<bool>(Result{7, false}));
ASSERT_NOEXCEPT(static_cast<bool>(Result{0, true}));
static_assert(!cuda::std::is_convertible_v<Result, bool>, "the conversion must be explicit");
