using namespace test::integers;

template <class T>
TEST_FUNC constexpr Both<T> into(T a, T b)
{
  T result = 42;
  const bool overflow = cuda::saturating_sub_overflow(result, a, b);
  return {result, overflow};
}

struct WithOutput : SaturatingSubOverflow
{
  static constexpr const char* name = "with an output parameter, cuda::saturating_sub_overflow";
};

TEST_INTEGER_SUBJECT(Subject, SaturatingSubOverflow, cuda::saturating_sub_overflow(operands...));
TEST_INTEGER_SUBJECT(Into, WithOutput, into(operands...));
