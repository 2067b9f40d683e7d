template <class Number = int>
struct CudaShuffle : test::ShuffleModel<Number>
{
  TEST_FUNC static constexpr auto make(int*, test::Index length, test::Index at)
  {
    return cuda::make_shuffle_iterator(CudaShuffle::bijection(length), static_cast<Number>(at));
  }
};
