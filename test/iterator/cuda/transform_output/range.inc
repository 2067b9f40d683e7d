template <class Base = test::Pointer, class State = int>
struct CudaTransformOutput : test::TransformOutputModel<Base, State>
{
  TEST_FUNC static constexpr auto make(int* cells, test::Index length, test::Index at)
  {
    return cuda::make_transform_output_iterator(Base::make(cells, length, at), CudaTransformOutput::function());
  }
};
