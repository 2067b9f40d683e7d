template <class Base = test::Pointer, class Stride = int, test::Index stride = 3>
struct CudaStrided : test::Reordered<Base, test::Strides<stride>>
{
  TEST_FUNC static constexpr auto make(int* cells, test::Index length, test::Index at)
  {
    return cuda::make_strided_iterator(CudaStrided::base(cells, length, test::Strides<stride>::place(length, at)),
                                       static_cast<Stride>(stride));
  }
};

template <class Base, test::Index stride>
struct CudaStridedStatically : test::Reordered<Base, test::Strides<stride>>
{
  TEST_FUNC static constexpr auto make(int* cells, test::Index length, test::Index at)
  {
    return cuda::make_strided_iterator<cuda::std::integral_constant<test::Index, stride>>(
        CudaStridedStatically::base(cells, length, test::Strides<stride>::place(length, at)));
  }
};
