// Makes `assert` a check. No include guard: the harness includes it again after anything that may have redefined it.
#include "checks.h"

#undef assert
#define assert(...)                                                                                                    \
  static_cast<void>(::test::detail::check(TEST_SITE("assert(" #__VA_ARGS__ ")"), static_cast<bool>(__VA_ARGS__)))
