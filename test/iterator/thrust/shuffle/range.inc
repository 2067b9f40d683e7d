template <class Number = int>
struct ThrustShuffle : test::ShuffleModel<Number>
{
  TEST_FUNC static auto make(int*, test::Index length, test::Index at)
  {
    using Iterator = thrust::shuffle_iterator<Number, test::Scramble<Number>>;
    return Iterator(ThrustShuffle::bijection(length)) + static_cast<typename Iterator::difference_type>(at);
  }
};
