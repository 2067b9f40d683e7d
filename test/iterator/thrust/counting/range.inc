template <class Number = int, Number first = 100>
struct ThrustCounting : test::CountingModel<Number, first>
{
  TEST_FUNC static auto make(int*, test::Index, test::Index at)
  {
    return thrust::make_counting_iterator(ThrustCounting::count(at));
  }
};
