template <class Base = test::Pointer, class State = int>
struct ThrustTransform : test::TransformModel<Base, State>
{
  TEST_FUNC static auto make(int* cells, test::Index length, test::Index at)
  {
    return thrust::make_transform_iterator(Base::make(cells, length, at), ThrustTransform::function());
  }
};
