// The oracles, domains and types of the functions in <cuda/bit>.
#ifndef CCCL_CONFORM_INTEGERS_BIT_H
#define CCCL_CONFORM_INTEGERS_BIT_H

#include "drivers.h"

namespace test::integers
{
struct BitReverse : Function
{
  static constexpr const char* name = "cuda::bit_reverse";
  using Signatures = ForEach<Unary, AllUnsigned>;
  using Proved = Signatures;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    Word reversed = 0;
    for (int bit = 0; bit != call.result.bits; ++bit)
      reversed = (reversed << 1) | ((call.a.low >> bit) & 1);
    return {reversed};
  }
};

// `width` bits from `start` on.
template <class Word>
struct Field
{
  Word start;
  Word width;

  TEST_ORACLE bool fits(IntegerType type) const
  {
    return start <= type.bits && width <= type.bits && start + width <= type.bits;
  }

  // An empty field may start at the end of the word, which is too far to shift.
  TEST_ORACLE int shift() const { return width == 0 ? 0 : static_cast<int>(start); }
  TEST_ORACLE Word low_mask() const { return width == 0 ? 0 : ones<Word>(static_cast<int>(width)); }
  TEST_ORACLE Word mask() const { return low_mask() << shift(); }
};

// The last two operands are a field's start and width.
template <int values>
struct OfField : Function
{
  TEST_FUNC static constexpr Role role(int operand) { return operand < values ? Role::any : Role::position; }

  // At values with bits all over, which random ones of random length seldom are.
  template <class Word>
  TEST_FUNC static constexpr void aim(Operands<Word>& in, const Call<Word>&, unsigned /*noise*/)
  {
    for (int operand = 0; operand != values; ++operand)
      in.at[operand] = ~in.at[operand];
  }
};

template <class T>
using Mask = Types<Signature<Named<T>, int, int>>;

struct Bitmask : OfField<0>
{
  static constexpr const char* name = "cuda::bitmask";
  using Signatures = ForEach<Mask, AllUnsigned>;
  using Proved = Signatures;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    const Field<Word> field{call.a.low, call.b.low};
    return field.fits(call.result) ? Answer<Word>{field.mask()} : outside_domain(call);
  }
};

template <class T>
using Extraction = Types<Signature<T, T, int, int>>;

struct BitfieldExtract : OfField<1>
{
  static constexpr const char* name = "cuda::bitfield_extract";
  using Signatures = ForEach<Extraction, AllUnsigned>;
  using Proved = Signatures;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    const Field<Word> field{call.b.low, call.c.low};
    if (!field.fits(call.result))
      return outside_domain(call);
    return {(call.a.low >> field.shift()) & field.low_mask()};
  }
};

template <class T>
using Insertion = Types<Signature<T, T, T, int, int>>;

struct BitfieldInsert : OfField<2>
{
  static constexpr const char* name = "cuda::bitfield_insert";
  using Signatures = ForEach<Insertion, AllUnsigned>;
  using Proved = Signatures;

  template <class Word>
  TEST_ORACLE static Answer<Word> expected(const Call<Word>& call)
  {
    const Field<Word> field{call.c.low, call.d.low};
    if (!field.fits(call.result))
      return outside_domain(call);
    return {(call.a.low & ~field.mask()) | ((call.b.low << field.shift()) & field.mask())};
  }
};
} // namespace test::integers

#endif
