template <class Base = test::Pointer, class State = int>
struct CudaTransformInputOutput : test::TransformInputOutputModel<Base, State>
{
  TEST_FUNC static constexpr auto make(int* cells, test::Index length, test::Index at)
  {
    return cuda::make_transform_input_output_iterator(Base::make(cells, length, at), CudaTransformInputOutput::input(),
                                                      CudaTransformInputOutput::output());
  }
};
