// [integer.signature] fast_mod_div has the documented members and result types, and is noexcept.
// REQUIRES: cccl-3.1

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

using namespace test::integers;

template <class Types>
struct IsAsDocumented;

template <class Common, class A, class B>
struct IsAsDocumented<Signature<Common, A, B>>
{
  using Divisor = cuda::fast_mod_div<B>;
  TEST_FUNC static Divisor divisor() noexcept;

  ASSERT_SAME_TYPE(Divisor, cuda::fast_mod_div<B, false>);
  static_assert(!cuda::std::is_default_constructible_v<Divisor>);
  static_assert(!cuda::std::is_convertible_v<B, Divisor> && cuda::std::is_convertible_v<const Divisor&, B>);
  ASSERT_SAME_TYPE(decltype(A() / divisor()), Common);
  ASSERT_SAME_TYPE(decltype(A() % divisor()), Common);
  ASSERT_SAME_TYPE(decltype(cuda::div(A(), divisor())), cuda::std::pair<A, B>);

  ASSERT_NOEXCEPT(Divisor(B(1)));
  ASSERT_NOEXCEPT(static_cast<B>(divisor()));
  ASSERT_NOEXCEPT(A() / divisor());
  ASSERT_NOEXCEPT(A() % divisor());
  ASSERT_NOEXCEPT(cuda::div(A(), divisor()));
};

template <class... T>
TEST_FUNC constexpr bool are_as_documented(Types<T...>)
{
  return ((sizeof(IsAsDocumented<T>) != 0) && ...);
}

static_assert(are_as_documented(Joined<FastModDiv<>::Signatures, FastModDiv<>::Twins>()));
