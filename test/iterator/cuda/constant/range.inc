template <class State = int, class Position = test::Difference>
struct CudaConstant : test::ConstantModel<State>
{
  TEST_FUNC static constexpr auto make(int*, test::Index, test::Index at)
  {
    return cuda::constant_iterator<State, Position>(State(CudaConstant::constant), static_cast<Position>(at));
  }
};
