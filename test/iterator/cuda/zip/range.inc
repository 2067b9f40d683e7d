template <class Base = test::Pointer>
struct CudaZip : test::ZipModel<Base, test::Companion<Base>, test::CudaTuples>
{
  TEST_FUNC static constexpr auto make(int* cells, test::Index length, test::Index at)
  {
    return cuda::make_zip_iterator(Base::make(cells, length, at), CudaZip::second(cells, length, at));
  }
};
