using namespace test::integers;

template <class Result, class A, class B>
TEST_FUNC constexpr Both<Result> into(A a, B b)
{
  Result result = 42;
  const bool overflow = cuda::mul_overflow(result, a, b);
  return {result, overflow};
}

struct WithOutput : MulOverflow
{
  static constexpr const char* name = "with an output parameter, cuda::mul_overflow";
};

// Without a named result, the call has no template argument.
template <class Result, class A, class B>
TEST_FUNC TEST_INLINE constexpr auto call_mul(A a, B b)
{
  if constexpr (test::is_same<Result, void>)
    return cuda::mul_overflow(a, b);
  else
    return cuda::mul_overflow<Result>(a, b);
}

TEST_INTEGER_SUBJECT(Subject, MulOverflow, call_mul<Result>(operands...));
TEST_INTEGER_SUBJECT(Into, WithOutput, into<Result>(operands...));
