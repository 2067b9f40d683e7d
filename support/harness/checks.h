// What the CHECK macros call. The first failure of a run is recorded, and the test goes on.
#ifndef CCCL_CONFORM_HARNESS_CHECKS_H
#define CCCL_CONFORM_HARNESS_CHECKS_H

#include "message.h"
#include "state.h"

#if !TEST_MODE_NVRTC
#  include <stdio.h>
#endif

namespace test::detail
{
#if !TEST_MODE_NVRTC
// One fact for the harness. The newline keeps it apart from a test's own output.
inline void tell(const char* key, const char* text)
{
  printf("\n@cccl-conform %s %s\n", key, text);
  fflush(stdout);
}
#endif

// The message is one line of tab-separated fields: file, line, expression, expected, seen and context.
// Not constexpr on purpose: a failed check in constant evaluation is a compile error that names this function.
template <class... Parts>
TEST_FUNC TEST_NOINLINE void check_failed(Parts... parts)
{
#ifdef __CUDA_ARCH__
  if (atomicExch(&state().failed, 1U) != 0)
    return;
  char* message = state().report->message;
#else
  if (__atomic_exchange_n(&state().failed, 1U, __ATOMIC_RELAXED) != 0)
    return;
  char message[message_capacity];
#endif
  int end = 0;
  ((end = append(message, end, parts)), ...);
#ifdef __CUDA_ARCH__
  __threadfence_system();
#else
  tell("failure", message);
#endif
}

TEST_FUNC constexpr void count_check()
{
  if (!__builtin_is_constant_evaluated())
    state().checked = 1;
}

template <class A, class B>
TEST_FUNC constexpr bool equal(const A& a, const B& b)
{
  // Integers compare by value, so that -1 is not UINT_MAX.
  if constexpr (is_integer<A> && is_integer<B> && !is_same<A, B>)
    return is_negative(a) == is_negative(b) && static_cast<widest_uint>(a) == static_cast<widest_uint>(b);
  else
    return a == b;
}

template <class Condition, class... Context>
TEST_FUNC constexpr bool check(const char* site, const Condition& condition, const Context&... context)
{
  count_check();
  if (condition)
    return true;
  check_failed(site, "true\tfalse\t", simplified(context)...);
  return false;
}

template <class Seen, class Expected, class... Context>
TEST_FUNC constexpr bool check_equal(const char* site, const Seen& seen, const Expected& expected,
                                     const Context&... context)
{
  count_check();
  if (equal(seen, expected))
    return true;
  check_failed(site, simplified(expected), "\t", simplified(seen), "\t", simplified(context)...);
  return false;
}

TEST_FUNC inline void expect_stop(Stop stop)
{
#ifdef __CUDA_ARCH__
  *static_cast<volatile int*>(&state().report->expected_stop) = stop;
  __threadfence_system();
#else
  tell("expected_stop", stop == assertion_stop ? "1" : stop == trap_stop ? "2" : "0");
#endif
}

TEST_FUNC inline void did_not_stop(const char* site)
{
  check_failed(site, "the program stops\tthe call returned\t");
  expect_stop(no_stop);
}
} // namespace test::detail

#define TEST_STRING(text) #text
#define TEST_EXPANDED_STRING(text) TEST_STRING(text)
#define TEST_SITE(text) __FILE__ "\t" TEST_EXPANDED_STRING(__LINE__) "\t" text "\t"

#endif
