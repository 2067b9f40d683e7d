// Shows a wrong result as the call that gave it.
#ifndef CCCL_CONFORM_INTEGERS_REPORT_H
#define CCCL_CONFORM_INTEGERS_REPORT_H

#include "../test_macros.h"
#include "function.h"

namespace test::integers
{
struct WrongCall
{
  const char* function;
  const char* circumstance;
  const char* types[1 + most_operands]; // the result's and the operands', as `detail::signature` spells them
  Shape shape;
  Operands<Wide> operands;
  Wide seen;
  Wide expected;
  Second which; // none for the result itself
};

template <class Value>
TEST_FUNC void check_result(const WrongCall& call, const char* arguments)
{
  const auto result = static_cast<Value>(call.seen);
  const auto remainder = result;
  const auto expected = static_cast<Value>(call.expected);
  // Behind a name, because a failure quotes the check as it is written, and users' files of known defects quote that.
#define THE_CALL call.function, arguments, call.circumstance
  if (call.which == Second::none)
    CHECK_EQ(result, expected, THE_CALL);
  else
    CHECK_EQ(remainder, expected, THE_CALL);
}

template <class... Parts>
TEST_FUNC void add(char* text, int& end, Parts... parts)
{
  ((end = detail::append(text, end, parts)), ...);
}

TEST_FUNC TEST_NOINLINE inline void report(const WrongCall& call)
{
  char text[detail::message_capacity];
  int end = 0;
  if (call.shape.names_result)
    add(text, end, "<", detail::template_argument(call.types[0]), ">");
  for (int index = 0; index != call.shape.arity; ++index)
  {
    add(text, end, index == 0 ? "((" : ", (", detail::template_argument(call.types[1 + index]), ") ");
    const Wide operand = call.operands.at[index];
    if (call.shape.operands[index].is_signed)
      add(text, end, static_cast<widest_int>(operand));
    else
      add(text, end, operand);
  }
  add(text, end, call.circumstance[0] == '\0' ? ")" : ") ");

  const char* const arguments = text;
  if (call.which == Second::overflow)
  {
    const bool overflow = call.seen != 0;
    const bool expected = call.expected != 0;
    CHECK_EQ(overflow, expected, THE_CALL);
  }
  else if (call.shape.result.is_signed)
    check_result<widest_int>(call, arguments);
  else
    check_result<Wide>(call, arguments);
  const bool is_repeatable = call.seen != call.expected;
  CHECK(is_repeatable, THE_CALL, " was wrong in one thread, and right when another repeated it");
#undef THE_CALL
}
} // namespace test::integers

#endif
