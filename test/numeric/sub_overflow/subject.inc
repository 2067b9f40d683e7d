using namespace test::integers;

template <class Result, class A, class B>
TEST_FUNC constexpr Both<Result> into(A a, B b)
{
  Result result = 42;
  const bool overflow = cuda::sub_overflow(result, a, b);
  return {result, overflow};
}

struct WithOutput : SubOverflow
{
  static constexpr const char* name = "with an output parameter, cuda::sub_overflow";
};

// Without a named result, the call has no template argument.
template <class Result, class A, class B>
TEST_FUNC TEST_INLINE constexpr auto call_sub(A a, B b)
{
  if constexpr (test::is_same<Result, void>)
    return cuda::sub_overflow(a, b);
  else
    return cuda::sub_overflow<Result>(a, b);
}

TEST_INTEGER_SUBJECT(Subject, SubOverflow, call_sub<Result>(operands...));
TEST_INTEGER_SUBJECT(Into, WithOutput, into<Result>(operands...));
