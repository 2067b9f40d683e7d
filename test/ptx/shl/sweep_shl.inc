template <class T>
TEST_DEVICE void sweep_shl(test::Sweep& sweep)
{
  constexpr uint32_t width = test::width_of<T>;
  const auto evaluate = [](test::Operands in) -> test::Results
  { return {test::to_bits<T>(cuda::ptx::shl(test::from_bits<T>(in.a), in.b)), test::model::shl(in.a, in.b, width)}; };
  sweep.check<test::ShiftInputs<width>>("shl", test::value_type<T>(), evaluate, test::Gives::operand_type);
}
