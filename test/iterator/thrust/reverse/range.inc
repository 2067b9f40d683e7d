template <class Base = test::Pointer>
struct ThrustReverse : test::Reordered<Base, test::Backwards>
{
  TEST_FUNC static auto make(int* cells, test::Index length, test::Index at)
  {
    return thrust::make_reverse_iterator(Base::make(cells, length, length - at));
  }
};
