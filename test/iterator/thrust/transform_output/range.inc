template <class Base = test::Pointer, class State = int>
struct ThrustTransformOutput : test::TransformOutputModel<Base, State>
{
  TEST_FUNC static auto make(int* cells, test::Index length, test::Index at)
  {
    return thrust::make_transform_output_iterator(Base::make(cells, length, at), ThrustTransformOutput::function());
  }
};
