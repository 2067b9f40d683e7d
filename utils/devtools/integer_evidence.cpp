// Prints docs/reference/integer-evidence.md, from the lists of types that the tests themselves use.
#include <algorithm>
#include <cstdio>
#include <vector>

#include "integers/bit.h"
#include "integers/cmath.h"
#include "integers/numeric.h"

namespace
{
using namespace test::integers;
using test::IntegerType;

// From the weakest on.
enum class Evidence : unsigned char
{
  sampled,
  exhaustive_on_a_gpu,
  exhaustive,
  proved,
  no_such_type
};

constexpr const char* words[] = {"sampled", "exhaustive on a GPU", "exhaustive", "**proved**", ""};

constexpr const char* introduction = R"(# Evidence for the integer functions

This page says how much of each function's domain the suite tries in device code, under nvcc and NVRTC alike. A column
holds the calls whose widest type has that width, and a cell gives the weakest evidence among them.

| word | meaning |
| --- | --- |
| proved | A solver shows that the emitted PTX is right for every input, with no GPU. See [what a proof trusts](../guide/proofs.md#what-a-proof-trusts). |
| exhaustive | Every input is tried, on a GPU or on the emulator. |
| exhaustive on a GPU | Every input is tried on a GPU. The emulator samples them. |
| sampled | Combinations of boundary values, each power of two and its neighbours, and seeded samples that aim at the function's edges. |

What is proved is also run. On the host, every input is tried where the operands have at most 16 bits between them, and
the others are sampled. Constant evaluation is always sampled.

| function | 8 bits | 16 bits | 32 bits | 64 bits | 128 bits |
| --- | --- | --- | --- | --- | --- |)";

constexpr const char* ending = R"(
To write this page anew:

```sh
mkdir -p build && g++ -std=c++17 -Isupport utils/devtools/integer_evidence.cpp -o build/integer_evidence
build/integer_evidence > docs/reference/integer-evidence.md
```)";

template <class Oracle, class... T>
std::vector<Shape> shapes(Types<T...> /*signatures*/)
{
  return {shape_of<Oracle>(T())...};
}

bool is_same_type(IntegerType a, IntegerType b)
{
  return a.bits == b.bits && a.is_signed == b.is_signed;
}

bool is_same_shape(const Shape& a, const Shape& b)
{
  return is_same_type(a.result, b.result) && std::equal(a.operands, a.operands + a.arity, b.operands, is_same_type);
}

int widest(const Shape& shape)
{
  int width = shape.names_result ? shape.result.width() : 0;
  for (int index = 0; index != shape.arity; ++index)
    if (shape.roles[index] != Role::position)
      width = std::max(width, shape.operands[index].width());
  return width;
}

Evidence evidence_for(const Shape& shape, const std::vector<Shape>& proved, int signatures)
{
  if (std::any_of(proved.begin(), proved.end(), [&](const Shape& each) { return is_same_shape(each, shape); }))
    return Evidence::proved;
  if (Cases(shape, effort_on(Machine::emulator, signatures), 0).exhaustive)
    return Evidence::exhaustive;
  return Cases(shape, effort_on(Machine::gpu, signatures), 0).exhaustive ? Evidence::exhaustive_on_a_gpu
                                                                         : Evidence::sampled;
}

void print_row(const char* name, const std::vector<Shape>& all, const std::vector<Shape>& proved)
{
  std::printf("| `%s` |", name);
  for (const int width : {8, 16, 32, 64, 128})
  {
    Evidence weakest = Evidence::no_such_type;
    for (const Shape& shape : all)
      if (widest(shape) == width)
        weakest = std::min(weakest, evidence_for(shape, proved, static_cast<int>(all.size())));
    std::printf(" %s |", words[static_cast<int>(weakest)]);
  }
  std::puts("");
}

template <class... Oracle>
void print_rows()
{
  (print_row(Oracle::name, shapes<Oracle>(typename Oracle::Signatures()), shapes<Oracle>(typename Oracle::Proved())),
   ...);
}

struct AllFastDivisions : FastModDiv<>
{
  using Signatures = Joined<FastModDiv<>::Signatures, Twins, Signatures128>;
};
} // namespace

int main()
{
  namespace division = test::division;
  std::puts(introduction);
  for (const char* name : {"cuda::ceil_div", "cuda::round_up", "cuda::round_down"})
    print_row(name, shapes<OfNonNegative>(ForPairs<division::Division, division::Operands>()),
              shapes<OfNonNegative>(ForPairs<division::Division, division::NarrowOperands>()));
  print_rows<Ilog2, CeilIlog2, Ilog10, CeilIlog10, IsPowerOfTwo, NextPowerOfTwo, PrevPowerOfTwo, Neg, Uabs, Isqrt, Ipow,
             MulHi, AllFastDivisions>();
  print_rows<AddOverflow, SubOverflow, MulOverflow, DivOverflow, SaturatingAddOverflow, SaturatingSubOverflow,
             SaturatingMulOverflow, SaturatingDivOverflow, OverflowCast, SaturatingOverflowCast, Narrow, NarrowCast>();
  print_rows<BitReverse, Bitmask, BitfieldExtract, BitfieldInsert>();
  std::puts(ending);
}
