template <class = void>
struct ThrustDiscard : test::DiscardModel
{
  TEST_FUNC static auto make(int*, test::Index, test::Index at)
  {
    return thrust::make_discard_iterator(static_cast<test::Difference>(at));
  }
};
