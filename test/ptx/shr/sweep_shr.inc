using test::model::Signed;

template <class T, Signed IsSigned>
TEST_DEVICE void sweep_shr(test::Sweep& sweep)
{
  constexpr uint32_t width = test::width_of<T>;
  const auto evaluate = [](test::Operands in) -> test::Results
  {
    return {test::to_bits<T>(cuda::ptx::shr(test::from_bits<T>(in.a), in.b)),
            test::model::shr(in.a, in.b, width, IsSigned)};
  };
  sweep.check<test::ShiftInputs<width>>("shr", test::value_type<T>(), evaluate, test::Gives::operand_type);
}
