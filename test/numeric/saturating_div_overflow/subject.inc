using namespace test::integers;

template <class T>
TEST_FUNC constexpr Both<T> into(T a, T b)
{
  T result = 42;
  const bool overflow = cuda::saturating_div_overflow(result, a, b);
  return {result, overflow};
}

struct WithOutput : SaturatingDivOverflow
{
  static constexpr const char* name = "with an output parameter, cuda::saturating_div_overflow";
};

TEST_INTEGER_SUBJECT(Subject, SaturatingDivOverflow, cuda::saturating_div_overflow(operands...));
TEST_INTEGER_SUBJECT(Into, WithOutput, into(operands...));
