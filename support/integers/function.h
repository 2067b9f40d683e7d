// What the drivers need to know of an integer function: its oracle, its domain and its types.
#ifndef CCCL_CONFORM_INTEGERS_FUNCTION_H
#define CCCL_CONFORM_INTEGERS_FUNCTION_H

#include "../harness/proof.h"
#include "numbers.h"
#include "types.h"

namespace test::integers
{
inline constexpr int most_operands = 4;

// Which of its type's values an operand is drawn from. The oracle may rule out more.
enum class Role : unsigned char
{
  any,
  non_negative,
  position // from 0 to the width of the result
};

// The bits of each, extended by its sign.
template <class Word>
struct Operands
{
  Word at[most_operands];
};

template <class Word>
struct Call
{
  Number<Word> a;
  Number<Word> b;
  Number<Word> c;
  Number<Word> d;
  IntegerType type_of_a;
  IntegerType type_of_b;
  IntegerType result;
};

enum class Owed : unsigned char
{
  nothing, // the call is outside the function's domain
  both_results,
  second_result
};

template <class Word>
struct Answer
{
  Word result; // only its low bits count, as many as the result type has
  Word second = 0;
  Owed owed = Owed::both_results;
};

template <class Word>
TEST_ORACLE Answer<Word> outside_domain(const Call<Word>&)
{
  return {0, 0, Owed::nothing};
}

// A function derives from this, and adds `name`, `expected(Call)` and its list of `Signatures`.
struct Function
{
  using TypeNames = AllIntegers::With<bool>; // all that its signatures have

  static constexpr Second second = Second::none;
  static constexpr bool stops_on_overflow = false; // in device code, where it cannot throw
  static constexpr bool domain_ignores_result = false;

  TEST_FUNC static constexpr Role role(int /*operand*/) { return Role::any; }

  // Bends a random sample towards the cases that chance would miss.
  template <class Word>
  TEST_FUNC static constexpr void aim(Operands<Word>&, const Call<Word>&, unsigned /*noise*/)
  {
  }

  // Sorts calls into at most 15 classes. A wrong result is reported for each, so that a known defect in one hides
  // nothing in another.
  template <class Word>
  TEST_ORACLE static int circumstance(const Call<Word>&)
  {
    return 0;
  }

  TEST_ORACLE static const char* describe(int /*circumstance*/) { return ""; }
};

struct OfNonNegative : Function
{
  TEST_FUNC static constexpr Role role(int /*operand*/) { return Role::non_negative; }
};

// Makes the first operand a multiple of the second, or a neighbour of one.
template <class Word>
TEST_FUNC constexpr void aim_at_multiple(Operands<Word>& in, unsigned noise)
{
  if (in.at[1] != 0)
    in.at[0] = in.at[0] - (in.at[0] % in.at[1]) + (noise % 3) - 1;
}

// The least or the greatest value of a type, or a neighbour of one.
template <class Word>
TEST_FUNC constexpr Word near_limit(IntegerType type, unsigned noise)
{
  const Word most = ones<Word>(type.bits);
  const Word least = type.is_signed ? ~most : 0;
  return (noise % 2 == 0 ? most : least) + (noise % 3) - 1;
}

// The types of a call. With `Named`, the result's type is written as a template argument.
template <class Result, class... Operand>
struct Signature
{
};
template <class Result>
struct Named
{
};

template <class T>
using Unary = Types<Signature<T, T>>;
template <class T>
using Binary = Types<Signature<T, T, T>>;

// A signature as data.
struct Shape
{
  IntegerType operands[most_operands];
  IntegerType ranges[most_operands];
  Role roles[most_operands];
  IntegerType result;
  bool names_result;
  unsigned char arity;
};

template <class Oracle>
TEST_FUNC constexpr Shape with_roles(Shape shape)
{
  for (int index = 0; index != shape.arity; ++index)
  {
    shape.roles[index] = Oracle::role(index);
    const IntegerType type = shape.operands[index];
    shape.ranges[index] = {type.bits, type.is_signed && shape.roles[index] == Role::any};
  }
  return shape;
}

template <class Word>
TEST_ORACLE Call<Word> call_of(const Operands<Word>& in, const Shape& shape)
{
  return {number(in.at[0], shape.operands[0]),
          number(in.at[1], shape.operands[1]),
          number(in.at[2], shape.operands[2]),
          number(in.at[3], shape.operands[3]),
          shape.operands[0],
          shape.operands[1],
          shape.result};
}

// What a subject's call may give in place of an integer or an overflow_result.
template <class First, class Other = bool>
struct Both
{
  First value;
  Other overflow;
};

template <class Word>
struct Seen
{
  Word result;
  Word second;
};

template <class Word, class Given>
TEST_ORACLE Seen<Word> seen_of(Given given)
{
  if constexpr (__is_class(Given))
    return {static_cast<Word>(given.value), static_cast<Word>(given.overflow)};
  else
    return {static_cast<Word>(given), 0};
}

// NVRTC emits every static constant that it instantiates, so what is known of one signature is types and functions.
template <class Types>
struct Parts;

template <class R, class... Operand>
struct Parts<Signature<R, Operand...>>
{
  using Result = R;
  using Argument = void; // the template argument that a subject passes on
  using Word = WordFor<R, Operand...>;
  using Places = Count<sizeof...(Operand)>;
};

template <class R, class... Operand>
struct Parts<Signature<Named<R>, Operand...>>
{
  using Result = R;
  using Argument = R;
  using Word = WordFor<R, Operand...>;
  using Places = Count<sizeof...(Operand)>;
};

template <class Oracle, class R, class... Operand>
TEST_FUNC constexpr Shape shape_of(Signature<R, Operand...>)
{
  using Result = typename Parts<Signature<R, Operand...>>::Result;
  return with_roles<Oracle>(
      {{integer_type<Operand>...}, {}, {}, integer_type<Result>, !is_same<R, Result>, sizeof...(Operand)});
}

template <class Subject, class Word, class R, class... Operand, int... index>
TEST_ORACLE Seen<Word> make_call(Signature<R, Operand...>, const Word* in, Indices<index...>)
{
  using Argument = typename Parts<Signature<R, Operand...>>::Argument;
  return seen_of<Word>(Subject::template call<Argument>(static_cast<Operand>(in[index])...));
}
} // namespace test::integers

// Defines the class NAME, which is judged as FUNCTION and evaluates the expression. That can use `operands...` and the
// type `Result`. It is a macro because a qualified name must be declared where it is written, and an implementation
// need not have every function.
#define TEST_INTEGER_SUBJECT(NAME, FUNCTION, ...)                                                                      \
  struct NAME : FUNCTION                                                                                               \
  {                                                                                                                    \
    using Oracle = FUNCTION;                                                                                           \
    template <class Result, class... Operand>                                                                          \
    TEST_FUNC TEST_INLINE static constexpr auto call(Operand... operands) -> decltype(__VA_ARGS__)                     \
    {                                                                                                                  \
      return __VA_ARGS__;                                                                                              \
    }                                                                                                                  \
    template <class Result, class... Operand>                                                                          \
    TEST_FUNC static constexpr bool is_noexcept([[maybe_unused]] Operand... operands)                                  \
    {                                                                                                                  \
      return noexcept(__VA_ARGS__);                                                                                    \
    }                                                                                                                  \
  }

#endif
