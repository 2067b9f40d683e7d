template <class Number = int, Number first = 100>
struct CudaCounting : test::CountingModel<Number, first>
{
  TEST_FUNC static constexpr auto make(int*, test::Index, test::Index at)
  {
    return cuda::make_counting_iterator(CudaCounting::count(at));
  }
};
