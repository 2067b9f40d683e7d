template <class Base = test::Pointer, class Stride = int, test::Index stride = 3>
struct ThrustStrided : test::Reordered<Base, test::Strides<stride>>
{
  TEST_FUNC static auto make(int* cells, test::Index length, test::Index at)
  {
    return thrust::make_strided_iterator(ThrustStrided::base(cells, length, test::Strides<stride>::place(length, at)),
                                         static_cast<Stride>(stride));
  }
};

template <class Base, test::Index stride>
struct ThrustStridedStatically : test::Reordered<Base, test::Strides<stride>>
{
  TEST_FUNC static auto make(int* cells, test::Index length, test::Index at)
  {
    return thrust::make_strided_iterator<stride>(
        ThrustStridedStatically::base(cells, length, test::Strides<stride>::place(length, at)));
  }
};
