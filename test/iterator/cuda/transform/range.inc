template <class Base = test::Pointer, class State = int>
struct CudaTransform : test::TransformModel<Base, State>
{
  TEST_FUNC static constexpr auto make(int* cells, test::Index length, test::Index at)
  {
    return cuda::make_transform_iterator(Base::make(cells, length, at), CudaTransform::function());
  }
};
