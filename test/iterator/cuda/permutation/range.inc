template <class Base = test::Pointer>
struct CudaPermutation : test::Reordered<Base, test::Scrambled>
{
  TEST_FUNC static constexpr auto make(int* cells, test::Index length, test::Index at)
  {
    return cuda::make_permutation_iterator(Base::make(cells, length, 0), test::Scrambled::indices(length, at));
  }
};

template <class Base = test::Pointer>
struct CudaPermutationBy : test::IndexedModel<Base>
{
  TEST_FUNC static constexpr auto make(int* cells, test::Index length, test::Index at)
  {
    return cuda::make_permutation_iterator(CudaPermutationBy::elements(), Base::make(cells, length, at));
  }
};
