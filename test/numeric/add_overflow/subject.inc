using namespace test::integers;

template <class Result, class A, class B>
TEST_FUNC constexpr Both<Result> into(A a, B b)
{
  Result result = 42;
  const bool overflow = cuda::add_overflow(result, a, b);
  return {result, overflow};
}

struct WithOutput : AddOverflow
{
  static constexpr const char* name = "with an output parameter, cuda::add_overflow";
};

// Without a named result, the call has no template argument.
template <class Result, class A, class B>
TEST_FUNC TEST_INLINE constexpr auto call_add(A a, B b)
{
  if constexpr (test::is_same<Result, void>)
    return cuda::add_overflow(a, b);
  else
    return cuda::add_overflow<Result>(a, b);
}

TEST_INTEGER_SUBJECT(Subject, AddOverflow, call_add<Result>(operands...));
TEST_INTEGER_SUBJECT(Into, WithOutput, into<Result>(operands...));
