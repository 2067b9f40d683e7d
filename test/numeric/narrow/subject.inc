using namespace test::integers;

template <class To, class From>
TEST_FUNC Both<To> catching(From from)
{
#ifdef __CUDA_ARCH__
  return {cuda::narrow<To>(from), false};
#else
  try
  {
    return {cuda::narrow<To>(from), false};
  }
  catch (const cuda::narrowing_error&)
  {
    return {0, true};
  }
#endif
}

TEST_INTEGER_SUBJECT(Subject, Narrow, cuda::narrow<Result>(operands...));
TEST_INTEGER_SUBJECT(Catching, Narrow, catching<Result>(operands...));
