// What the CHECK macros call. The first failure of each check is recorded, and the test goes on.
#ifndef CCCL_CONFORM_HARNESS_CHECKS_H
#define CCCL_CONFORM_HARNESS_CHECKS_H

#include "message.h"
#include "state.h"

#if !TEST_MODE_NVRTC
#  include <stdio.h>
#  include <stdlib.h>
#endif

namespace test::detail
{
#if !TEST_MODE_NVRTC
// One fact for the harness. The newline keeps it apart from a test's own output.
inline void tell(const char* key, const char* text)
{
  constexpr int cannot_report = 125;
  if (printf("\n@cccl-conform %s %s\n", key, text) < 0 || fflush(stdout) != 0)
    _Exit(cannot_report);
}
#endif

// A check is told from others by its place and by the names in its context, such as those of a wrapper and a type.
template <class Part>
TEST_FUNC TEST_INLINE unsigned long long with_name(unsigned long long key, const Part& part)
{
  constexpr unsigned long long odd = 0x9e3779b97f4a7c15;
  if constexpr (is_same<Part, const char*>)
    return (key * odd) + reinterpret_cast<unsigned long long>(part);
  else if constexpr (is_same<Part, Text>)
    return (key * odd) + reinterpret_cast<unsigned long long>(part.data);
  else
    return key;
}

// The index of the message that the caller is to write, or -1 if this check has one or none is left.
TEST_FUNC TEST_NOINLINE inline int claim_message(unsigned long long key)
{
  *static_cast<volatile unsigned*>(&state().failed) = 1;
#if TEST_DEVICE_PASS
#  pragma unroll 1
#endif
  for (int index = 0; index != most_messages; ++index)
  {
    unsigned long long holder = 0;
#if TEST_DEVICE_PASS
    holder = atomicCAS(&device_failures[index], holder, key);
#else
    __atomic_compare_exchange_n(&host_failures[index], &holder, key, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
#endif
    if (holder == 0 || holder == key)
      return holder == 0 ? index : -1;
  }
  return -1;
}

// The message is one line of tab-separated fields: file, line, expression, expected, seen and context.
// Not constexpr on purpose: a failed check in constant evaluation is a compile error that names this function.
template <class... Parts>
TEST_FUNC TEST_NOINLINE void check_failed(Parts... parts)
{
  unsigned long long key = 0;
  ((key = with_name(key, parts)), ...);
  const int index = claim_message(key);
  if (index < 0)
    return;
#if TEST_DEVICE_PASS
  char* message = state().report->messages[index];
#else
  char message[message_capacity];
#endif
  int end = 0;
  ((end = append(message, end, parts)), ...);
#if TEST_DEVICE_PASS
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
#if TEST_DEVICE_PASS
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
