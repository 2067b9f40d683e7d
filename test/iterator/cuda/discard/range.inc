template <class = void>
struct CudaDiscard : test::DiscardModel
{
  TEST_FUNC static constexpr auto make(int*, test::Index, test::Index at)
  {
    return cuda::make_discard_iterator(static_cast<test::Difference>(at));
  }
};
