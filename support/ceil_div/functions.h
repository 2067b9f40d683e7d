// Pairs a function under test with its oracle, so that one driver serves all three.
#ifndef CCCL_CONFORM_CEIL_DIV_FUNCTIONS_H
#define CCCL_CONFORM_CEIL_DIV_FUNCTIONS_H

#include "oracle.h"

// Defines the class NAME, which calls FUNCTION and is judged by ORACLE. A macro, because a qualified name must be
// declared where it is written, and an implementation need not have all three functions.
#define TEST_DIVISION_FUNCTION(NAME, FUNCTION, ORACLE)                                                                 \
  struct NAME : ::test::division::ORACLE                                                                               \
  {                                                                                                                    \
    using Formula = ::test::division::ORACLE;                                                                          \
    template <class A, class B>                                                                                        \
    TEST_FUNC TEST_INLINE static constexpr ::test::division::Wide call(A a, B b)                                       \
    {                                                                                                                  \
      return static_cast<::test::division::Wide>(FUNCTION(a, b));                                                      \
    }                                                                                                                  \
  }

#endif
