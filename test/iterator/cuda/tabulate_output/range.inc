template <class State = int, class Position = test::Difference>
struct CudaTabulateOutput : test::TabulateModel<State>
{
  TEST_FUNC static constexpr auto make(int* cells, test::Index, test::Index at)
  {
    return cuda::make_tabulate_output_iterator(CudaTabulateOutput::function(cells), static_cast<Position>(at));
  }
};
