template <class Base = test::Pointer>
struct ThrustPermutation : test::Reordered<Base, test::Scrambled>
{
  TEST_FUNC static auto make(int* cells, test::Index length, test::Index at)
  {
    return thrust::make_permutation_iterator(Base::make(cells, length, 0), test::Scrambled::indices(length, at));
  }
};

template <class Base = test::Pointer>
struct ThrustPermutationBy : test::IndexedModel<Base>
{
  TEST_FUNC static auto make(int* cells, test::Index length, test::Index at)
  {
    return thrust::make_permutation_iterator(ThrustPermutationBy::elements(), Base::make(cells, length, at));
  }
};
