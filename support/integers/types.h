// Lists of types, and the integer types that tests range over.
#ifndef CCCL_CONFORM_INTEGERS_TYPES_H
#define CCCL_CONFORM_INTEGERS_TYPES_H

#include "../harness/integer_type.h"

// CCCL 2.8 takes what its own is_integral accepts, and under NVRTC that leaves out the 128-bit extension.
#if TEST_HAS_INT128 && !(TEST_MODE_NVRTC && defined(CCCL_VERSION) && CCCL_VERSION < 3000000)
#  define TEST_INTEGERS_HAVE_INT128 1
#else
#  define TEST_INTEGERS_HAVE_INT128 0
#endif

namespace test::integers
{
template <class... T>
struct Types
{
  template <class... More>
  using With = Types<T..., More...>;
};

template <class... T>
TEST_FUNC constexpr int size(Types<T...>)
{
  return sizeof...(T);
}

template <class... A, class... B>
TEST_FUNC Types<A..., B...> operator+(Types<A...>, Types<B...>);

template <class... Lists>
using Joined = decltype((Types<>() + ... + Lists()));

template <class T, bool keep>
struct Kept : Types<>
{
};
template <class T>
struct Kept<T, true> : Types<T>
{
};

// The joined lists Make<T> for each T of a list.
template <template <class> class Make, class... T>
TEST_FUNC Joined<Make<T>...> for_each(Types<T...>);
template <template <class> class Make, class List>
using ForEach = decltype(for_each<Make>(List()));

// The same for each pair.
template <template <class, class> class Make, class A, class... B>
TEST_FUNC Joined<Make<A, B>...> for_row(Types<B...>);
#ifdef TEST_ONLY_LINTED // one row shows clang-tidy all of the code
template <template <class, class> class Make, class Seconds, class A, class... Others>
TEST_FUNC decltype(for_row<Make, A>(Seconds())) for_rows(Types<A, Others...>);
#else
template <template <class, class> class Make, class Seconds, class... A>
TEST_FUNC Joined<decltype(for_row<Make, A>(Seconds()))...> for_rows(Types<A...>);
#endif
template <template <class, class> class Make, class Firsts, class Seconds = Firsts>
using ForPairs = decltype(for_rows<Make, Seconds>(Firsts()));

template <class Wanted, class... T>
TEST_FUNC constexpr int position(Types<T...>)
{
  int index = 0;
  static_cast<void>(((is_same<Wanted, T> || (++index, false)) || ...));
  return index;
}

template <class A, class B>
struct CommonType
{
  using type = decltype(true ? Integer<A>() : Integer<B>());
};
template <class A, class B>
using Common = typename CommonType<A, B>::type;

#if TEST_INTEGERS_HAVE_INT128
using Signed128 = Types<__int128_t>;
using Unsigned128 = Types<__uint128_t>;
#else
using Signed128 = Types<>;
using Unsigned128 = Types<>;
#endif
using Integers128 = Joined<Signed128, Unsigned128>;

// Equal failures are reported for the earliest type, so the everyday ones come first.
using StandardIntegers = Types<int, unsigned, long, unsigned long, long long, unsigned long long, short, unsigned short,
                               signed char, unsigned char>;
using AllIntegers = Joined<StandardIntegers, Integers128>;
using AllUnsigned =
    Joined<Types<unsigned, unsigned long, unsigned long long, unsigned short, unsigned char>, Unsigned128>;

// One type for each width and sign. With the two spellings of 64 bits, each of those occurs too.
using UpTo16Bits = Types<short, unsigned short, signed char, unsigned char>;
using UpTo32Bits = Joined<Types<int, unsigned>, UpTo16Bits>;
using UpTo64Bits = Joined<Types<int, unsigned, long long, unsigned long>, UpTo16Bits>;
using EachWidth = Joined<UpTo64Bits, Integers128>;
} // namespace test::integers

#endif
