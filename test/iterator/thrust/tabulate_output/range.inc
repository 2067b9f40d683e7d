template <class State = int>
struct ThrustTabulateOutput : test::TabulateModel<State>
{
  TEST_FUNC static auto make(int* cells, test::Index, test::Index at)
  {
    return thrust::make_tabulate_output_iterator(ThrustTabulateOutput::function(cells)) + at;
  }
};
