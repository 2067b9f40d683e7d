using namespace test::integers;

// Out of line, as a divisor is usually made in one place and used in another.
template <bool is_never_one, class T>
TEST_FUNC TEST_NOINLINE cuda::fast_mod_div<T, is_never_one> prepare(T divisor)
{
  return cuda::fast_mod_div<T, is_never_one>(divisor);
}

template <bool is_never_one, class A, class B>
TEST_FUNC Both<Common<A, B>, Common<A, B>> by_operators(A a, B b)
{
  const auto divisor = prepare<is_never_one>(b);
  return {a / divisor, a % divisor};
}

template <class A, class B>
TEST_FUNC Both<A, B> by_div(A a, B b)
{
  const auto both = cuda::div(a, prepare<false>(b));
  return {both.first, both.second};
}

struct Div : FastModDiv<>
{
  static constexpr const char* name = "cuda::div";
};

TEST_INTEGER_SUBJECT(Subject, FastModDiv<>, by_operators<false>(operands...));
TEST_INTEGER_SUBJECT(NeverOne, FastModDiv<2>, by_operators<true>(operands...));
TEST_INTEGER_SUBJECT(ByDiv, Div, by_div(operands...));
