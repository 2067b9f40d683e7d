template <class State = int, class Position = test::Difference>
struct ThrustConstant : test::ConstantModel<State>
{
  TEST_FUNC static auto make(int*, test::Index, test::Index at)
  {
    return thrust::constant_iterator<State, Position>(State(ThrustConstant::constant), static_cast<Position>(at));
  }
};
