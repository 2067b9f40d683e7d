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
struct Site
{
  const char* file;
  int line;
  const char* expression;
};

#if !TEST_MODE_NVRTC
// One fact for the harness. The newline keeps it apart from a test's own output.
inline void tell(const char* key, const char* text)
{
  printf("\n@cccl-conform %s %s\n", key, text);
  fflush(stdout);
}
#endif

// The message is one line: tab-separated file, line, expression, and then the values.
TEST_FUNC TEST_NOINLINE inline void record_failure(Site site, const Value* values, int count)
{
#ifdef __CUDA_ARCH__
  if (atomicExch(&state().failed, 1U) != 0)
    return;
  char* buffer = state().report->message;
#else
  if (__atomic_exchange_n(&state().failed, 1U, __ATOMIC_RELAXED) != 0)
    return;
  char buffer[message_capacity];
#endif
  Message message(buffer);
  message.put(site.file);
  message.put("\t");
  message.put_number(site.line, 10);
  message.put("\t");
  message.put(site.expression);
  message.put("\t");
  for (const Value* value = values; value != values + count; ++value)
    message.put(*value);
#ifdef __CUDA_ARCH__
  __threadfence_system();
#else
  tell("failure", buffer);
#endif
}

// Not constexpr on purpose: a failed check in constant evaluation is a compile error that names this function.
template <class... Parts>
TEST_FUNC bool check_failed(Site site, const Parts&... parts)
{
  const Value values[] = {erase(parts)...};
  record_failure(site, values, sizeof...(Parts));
  return false;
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
TEST_FUNC constexpr bool check(Site site, const Condition& condition, const Context&... context)
{
  count_check();
  return static_cast<bool>(condition) || check_failed(site, "true\tfalse\t", context...);
}

template <class Seen, class Expected, class... Context>
TEST_FUNC constexpr bool check_equal(Site site, const Seen& seen, const Expected& expected, const Context&... context)
{
  count_check();
  return equal(seen, expected) || check_failed(site, expected, "\t", seen, "\t", context...);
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

TEST_FUNC inline void did_not_stop(Site site)
{
  check_failed(site, "the program stops\tthe call returned\t");
  expect_stop(no_stop);
}
} // namespace test::detail

#define TEST_SITE(text) (::test::detail::Site{__FILE__, __LINE__, text})

#endif
