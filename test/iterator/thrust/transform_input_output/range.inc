template <class Base = test::Pointer, class State = int>
struct ThrustTransformInputOutput : test::TransformInputOutputModel<Base, State>
{
  TEST_FUNC static auto make(int* cells, test::Index length, test::Index at)
  {
    return thrust::make_transform_input_output_iterator(
        Base::make(cells, length, at), ThrustTransformInputOutput::input(), ThrustTransformInputOutput::output());
  }
};
