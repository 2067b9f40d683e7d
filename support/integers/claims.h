// What holds of a function for each of its signatures: its type, that it is noexcept, and its value for every input.
#ifndef CCCL_CONFORM_INTEGERS_CLAIMS_H
#define CCCL_CONFORM_INTEGERS_CLAIMS_H

#include "function.h"

namespace test::integers
{
template <class T>
using Itself = T;

// The compiler's message spells out the signature. `Gives` makes the type of the call from that of its result.
template <class Subject, template <class> class Gives, class Types>
struct HasType;
template <class Subject, template <class> class Gives, class R, class... Operand>
struct HasType<Subject, Gives, Signature<R, Operand...>>
    : SameType<decltype(Subject::template call<typename Parts<Signature<R, Operand...>>::Argument>(Operand()...)),
               Gives<typename Parts<Signature<R, Operand...>>::Result>>
{
};

template <class Subject, class Types>
struct IsNoexcept;
template <class Subject, class R, class... Operand>
struct IsNoexcept<Subject, Signature<R, Operand...>>
{
  static constexpr bool value =
      Subject::template is_noexcept<typename Parts<Signature<R, Operand...>>::Argument>(Operand()...);
  static_assert(value, "must be noexcept");
};

template <class Subject, template <class> class Gives = Itself, class... T>
TEST_FUNC constexpr bool has_result_types(Types<T...>)
{
  const bool each[] = {HasType<Subject, Gives, T>::value...};
  return each[0];
}

template <class Subject, class... T>
TEST_FUNC constexpr bool is_noexcept(Types<T...>)
{
  const bool each[] = {IsNoexcept<Subject, T>::value...};
  return each[0];
}

// Only so that the compiler sees a call with each signature. It takes its operands from `values`.
template <class Subject, class... T>
TEST_FUNC void call_each(Types<T...>, Wide* values)
{
  const Wide in[most_operands] = {values[0], values[1], values[2], values[3]};
  ((*values++ = make_call<Subject>(T(), in, typename Parts<T>::Places()).result), ...);
}

#if !TEST_MODE_HOST
template <class Subject, class Types>
struct Claim;

template <class Subject, class R, class... Operand>
struct Claim<Subject, Signature<R, Operand...>>
{
  using Word = typename Parts<Signature<R, Operand...>>::Word;
  using Places = Count<sizeof...(Operand)>;

  TEST_DEVICE static constexpr ProofRecord::Description description()
  {
    constexpr Shape shape = shape_of<Subject>(Signature<R, Operand...>());
    return {{integer_type<Operand>...},
            {shape.ranges[0], shape.ranges[1], shape.ranges[2], shape.ranges[3]},
            shape.result,
            shape.names_result,
            Subject::second};
  }

  template <int... index>
  TEST_DEVICE TEST_INLINE static void state(ProofRecord& record, Indices<index...>)
  {
    constexpr Shape types = shape_of<Subject>(Signature<R, Operand...>());
    record.begin<Claim>(Subject::name);
    const Call<Word> call = call_of<Word>({{static_cast<Word>(record.operand<Operand>(index))...}}, types);
    const Answer<Word> answer = Subject::expected(call);
    if (answer.owed == Owed::nothing)
      return;
    record.expect(0, wrapped(answer.result, types.result));
    if constexpr (Subject::second != Second::none)
      record.expect(1, answer.second);
    const bool stops = Subject::stops_on_overflow && answer.second != 0;
    record.demand(stops                               ? ProofRecord::a_stop
                  : answer.owed == Owed::both_results ? ProofRecord::both_results
                                                      : ProofRecord::second_result,
                  Subject::describe(Subject::circumstance(call)));

    const Seen<Word> seen = seen_of<Word>(
        Subject::template call<typename Parts<Signature<R, Operand...>>::Argument>(record.operand<Operand>(index)...));
    record.see(0, seen.result);
    if constexpr (Subject::second != Second::none)
      record.see(1, seen.second);
    record.end();
  }
};

template <class Subject, class... T>
TEST_DEVICE TEST_INLINE void submit_all(Types<T...>)
{
  [[maybe_unused]] const int each[] = {(detail::submit<Claim<Subject, T>>(), 0)...};
}

// In a TEST_PROBE.
template <class Subject, class Signatures = typename Subject::Proved>
TEST_DEVICE TEST_INLINE void prove()
{
  submit_all<Subject>(Signatures());
}
#endif
} // namespace test::integers

#endif
