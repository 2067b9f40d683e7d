// What every test includes: compiler, mode and standard detection, checks, and type assertions.
// docs/contributing/writing-tests.md describes each macro.
#ifndef CCCL_CONFORM_TEST_MACROS_H
#define CCCL_CONFORM_TEST_MACROS_H

#include "harness/assert.h"
#include "harness/checks.h"
#include "harness/folded.h"
#include "harness/inputs.h"
#include "harness/platform.h"
#include "harness/proof.h"

// CHECK(condition, context...) and CHECK_EQ(seen, expected, context...) yield whether they held.
#define CHECK(...) ::test::detail::check(TEST_SITE("CHECK(" #__VA_ARGS__ ")"), __VA_ARGS__)
#define CHECK_EQ(...) ::test::detail::check_equal(TEST_SITE("CHECK_EQ(" #__VA_ARGS__ ")"), __VA_ARGS__)

#define ASSERT_SAME_TYPE(...) static_assert(::test::SameType<__VA_ARGS__>::value, "same type: " #__VA_ARGS__)
#define ASSERT_NOEXCEPT(...) static_assert(noexcept(__VA_ARGS__), "must be noexcept: " #__VA_ARGS__)
#define ASSERT_NOT_NOEXCEPT(...) static_assert(!noexcept(__VA_ARGS__), "must not be noexcept: " #__VA_ARGS__)

// In a .runfail.cpp: the call at which the program has to stop, and how.
#define EXPECT_ASSERTION(...) TEST_EXPECT_STOP(assertion_stop, "EXPECT_ASSERTION(" #__VA_ARGS__ ")", __VA_ARGS__)
#define EXPECT_TRAP(...) TEST_EXPECT_STOP(trap_stop, "EXPECT_TRAP(" #__VA_ARGS__ ")", __VA_ARGS__)

#define TEST_EXPECT_STOP(stop, text, ...)                                                                              \
  (::test::detail::expect_stop(::test::detail::stop), static_cast<void>(__VA_ARGS__),                                  \
   ::test::detail::did_not_stop(TEST_SITE(text)))

#endif
