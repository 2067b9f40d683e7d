template <class Base = test::Pointer>
struct ThrustZip : test::ZipModel<Base, test::Companion<Base>, test::ThrustTuples>
{
  TEST_FUNC static auto make(int* cells, test::Index length, test::Index at)
  {
    return thrust::make_zip_iterator(
        thrust::make_tuple(Base::make(cells, length, at), ThrustZip::second(cells, length, at)));
  }
};
