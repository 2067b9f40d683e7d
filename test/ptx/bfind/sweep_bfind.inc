template <class T>
TEST_DEVICE void sweep_bfind(test::Sweep& sweep)
{
  constexpr uint32_t width = test::width_of<T>;
  constexpr auto is_signed = T(-1) < T(0) ? test::model::Signed::yes : test::model::Signed::no;

  const auto position = [](test::Operands in) -> test::Results
  { return {cuda::ptx::bfind(test::from_bits<T>(in.a)), test::model::bfind(in.a, width, is_signed)}; };
  sweep.check<test::ValueInputs<width>>("bfind", test::type_name<T>(), position);

  const auto shift = [](test::Operands in) -> test::Results
  {
    return {cuda::ptx::bfind_shiftamt(test::from_bits<T>(in.a)), test::model::bfind_shiftamt(in.a, width, is_signed)};
  };
  sweep.check<test::ValueInputs<width>>("bfind_shiftamt", test::type_name<T>(), shift);
}
