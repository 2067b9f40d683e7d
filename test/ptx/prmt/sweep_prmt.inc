using test::model::Permute;

template <class T>
TEST_DEVICE uint32_t permute(Permute mode, T a, T b, uint32_t c)
{
  switch (mode)
  {
  case Permute::f4e:
    return cuda::ptx::prmt_f4e(a, b, c);
  case Permute::b4e:
    return cuda::ptx::prmt_b4e(a, b, c);
  case Permute::rc8:
    return cuda::ptx::prmt_rc8(a, b, c);
  case Permute::ecl:
    return cuda::ptx::prmt_ecl(a, b, c);
  case Permute::ecr:
    return cuda::ptx::prmt_ecr(a, b, c);
  case Permute::rc16:
    return cuda::ptx::prmt_rc16(a, b, c);
  case Permute::generic:
    break;
  }
  return cuda::ptx::prmt(a, b, c);
}

template <class T>
TEST_DEVICE void sweep_prmt(test::Sweep& sweep)
{
  const char* const names[] = {"prmt", "prmt_f4e", "prmt_b4e", "prmt_rc8", "prmt_ecl", "prmt_ecr", "prmt_rc16"};
#pragma unroll 1
  for (int index = 0; index <= static_cast<int>(Permute::rc16); ++index)
  {
    const auto evaluate = [mode = static_cast<Permute>(index)](test::Operands in) -> test::Results
    {
      return {permute(mode, test::from_bits<T>(in.a), test::from_bits<T>(in.b), in.c),
              test::model::prmt(mode, static_cast<uint32_t>(in.a), in.b, in.c)};
    };
    sweep.check<test::PermuteInputs>(names[index], test::type_name<T>(), evaluate);
  }
}
