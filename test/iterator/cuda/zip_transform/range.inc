template <class Base = test::Pointer, class State = int>
struct CudaZipTransform : test::ZipTransformModel<Base, test::Companion<Base>, State>
{
  TEST_FUNC static constexpr auto make(int* cells, test::Index length, test::Index at)
  {
    return cuda::make_zip_transform_iterator(CudaZipTransform::function(), Base::make(cells, length, at),
                                             CudaZipTransform::second(cells, length, at));
  }
};
