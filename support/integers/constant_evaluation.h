// Has the compiler evaluate a function on a table of cases. A sweep then judges the results, so that a wrong one is
// shown as a call, and hides no other.
#ifndef CCCL_CONFORM_INTEGERS_CONSTANT_EVALUATION_H
#define CCCL_CONFORM_INTEGERS_CONSTANT_EVALUATION_H

#include "sweep.h"

namespace test::integers
{
namespace constant_evaluation
{
TEST_FUNC constexpr Effort effort(int signatures)
{
  if (signatures <= 24)
    return {0, Boundaries::limits, false, 32, 1, 96};
  return {0, Boundaries::ends, false, signatures <= 150 ? 12U : 0U};
}

template <class T, int count>
struct Table
{
  T at[count];
};

template <class Word>
struct Case
{
  Operands<Word> in;
  bool is_legal;
};

template <class Oracle, class Types, int signatures>
TEST_FUNC constexpr auto make_inputs()
{
  using Word = typename Parts<Types>::Word;
  constexpr Cases cases{shape_of<Oracle>(Types()), effort(signatures), 0};
  Table<Case<Word>, cases.count> table{};
  for (unsigned index = 0; index != cases.count; ++index)
  {
    const Operands<Word> in = aimed<Oracle>(cases.at<Word>(index), cases, index);
    const Answer<Word> answer = Oracle::expected(call_of(in, cases.shape));
    table.at[index] = {in, answer.owed != Owed::nothing && !(Oracle::stops_on_overflow && answer.second != 0)};
  }
  return table;
}

template <class Oracle, class Types, int signatures>
inline constexpr auto inputs = make_inputs<Oracle, Types, signatures>();

// Many signatures get no samples. They can then share their inputs, unless the domain depends on the result's type.
template <class Types, bool can_share>
struct Representative
{
  using type = Types;
};
template <class R, class... Operand>
struct Representative<Signature<R, Operand...>, true>
{
  using type = Signature<typename Parts<Signature<R, Operand...>>::Word, Operand...>;
};

template <class Subject, class Types, class Word, int count>
TEST_FUNC constexpr Table<Seen<Word>, count> evaluate(Table<Case<Word>, count> cases)
{
  Table<Seen<Word>, count> results{};
  for (int index = 0; index != count; ++index)
    if (cases.at[index].is_legal)
      results.at[index] = make_call<Subject>(Types(), cases.at[index].in.at, typename Parts<Types>::Places());
  return results;
}

template <class Subject, class Types, int signatures>
TEST_FUNC void look_up(uint32_t index, const void* /*in*/, void* seen)
{
  using Oracle = typename Subject::Oracle;
  using Like = typename Representative<Types, Oracle::domain_ignores_result && effort(signatures).samples == 0>::type;
  static constexpr auto results = evaluate<Subject, Types>(inputs<Oracle, Like, signatures>);
  *static_cast<Seen<typename Parts<Types>::Word>*>(seen) = results.at[index];
}

template <class Subject, class... T>
TEST_FUNC void check(Types<T...> signatures, int number)
{
  static constexpr sweeping::Caller callers[] = {look_up<Subject, T, sizeof...(T)>...};
  sweeping::start<Subject>(signatures, typename Subject::TypeNames(), callers, true, effort(sizeof...(T)), number);
}
} // namespace constant_evaluation

template <class Subject, class Signatures = typename Subject::Signatures>
TEST_FUNC void check_constant_evaluation(int number = 0)
{
  constant_evaluation::check<Subject>(Signatures(), number);
}
} // namespace test::integers

#endif
