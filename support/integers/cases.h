// The operands that a sweep tries. They are numbered, so that a case can be made again from its number: all values, or
// else every combination of boundaries, each operand beside every power of two, and then seeded samples.
#ifndef CCCL_CONFORM_INTEGERS_CASES_H
#define CCCL_CONFORM_INTEGERS_CASES_H

#include "../harness/inputs.h"
#include "function.h"

namespace test::integers
{
// Each level has values that are not negative, and for a signed operand their complements too.
enum class Boundaries : unsigned char
{
  ends,   // 0, 1 and the largest value
  limits, // from 2^k - 2 to 2^k + 1, for k = 1 and for each k at which an integer type ends
  many    // the same where a floating-point type ends too, or half of a range
};

// For each signature.
struct Effort
{
  int exhaustive_bits; // operands with no more bits between them get all values
  Boundaries boundaries;
  bool near_powers;
  uint64_t samples;
  uint32_t thinning = 1;               // of more than 2^16 values, and of the samples, one in this many is tried
  uint32_t most_boundaries = 1U << 16; // of more combinations, this many are tried
};

TEST_FUNC constexpr int boundary_power(Boundaries level, unsigned index)
{
  constexpr unsigned char many[] = {1, 2, 6, 7, 8, 14, 15, 16, 24, 30, 31, 32, 53, 62, 63, 64, 126, 127, 128};
  if (level == Boundaries::many)
    return many[index];
  return index == 0 ? 1 : (8 << ((index - 1) / 2)) - static_cast<int>(index % 2);
}

// How many fit in that many value bits. The last is the largest value.
TEST_FUNC constexpr unsigned boundary_count(Boundaries level, int bits)
{
  if (level == Boundaries::ends)
    return 3;
  unsigned index = 0;
  while (boundary_power(level, index) != bits)
    ++index;
  return (4 * index) + 2;
}

template <class Word>
TEST_FUNC constexpr Word boundary(Boundaries level, int bits, unsigned index)
{
  if (level == Boundaries::ends)
    return index == 2 ? ones<Word>(bits) : index;
  return ones<Word>(boundary_power(level, index / 4)) - 1 + (index % 4);
}

// Its length is as random as its bits. Otherwise nearly every quotient would be 1 or 2, and every product overflow.
template <class Word>
TEST_FUNC constexpr Word random_operand(uint64_t noise, IntegerType range)
{
  auto value = static_cast<Word>(noise >> (sizeof(Word) < 8 ? 32 : 0));
  if constexpr (sizeof(Word) > 8)
    value = (value << 64) | Random::mix(noise);
  const auto choice = static_cast<unsigned>(sizeof(Word) < 8 ? noise : Random::mix(~noise));
  value = (value & ones<Word>(range.bits)) >> (((choice & 0xffff) * range.bits) >> 16);
  return range.is_signed && (choice & 0x10000) != 0 ? ~value : value;
}

struct Cases
{
  Shape shape;
  Boundaries level;
  uint64_t salt;
  unsigned boundaries[most_operands] = {1, 1, 1, 1};
  bool exhaustive = false;
  uint32_t stride = 1;
  uint32_t combinations = 1;
  uint32_t boundaries_end = 0;
  uint32_t powers_end = 0;
  uint64_t count = 0;

  TEST_FUNC constexpr Cases(const Shape& shape, const Effort& effort, uint64_t salt)
      : shape(shape), level(effort.boundaries), salt(salt)
  {
    int bits = 0;
    for (int index = 0; index != shape.arity; ++index)
    {
      const IntegerType range = shape.ranges[index];
      const bool is_position = shape.roles[index] == Role::position;
      bits += width_of(index);
      boundaries[index] = is_position ? positions() : boundary_count(level, range.bits) * (range.is_signed ? 2 : 1);
      combinations *= boundaries[index];
      powers_end += effort.near_powers && !is_position ? 3 * range.bits : 0;
    }
    boundaries_end = combinations < effort.most_boundaries ? combinations : effort.most_boundaries;
    powers_end += boundaries_end;
    exhaustive = bits <= effort.exhaustive_bits;
    stride = exhaustive && bits > 16 ? effort.thinning : 1;
    count = exhaustive ? uint64_t{1} << bits : powers_end + (effort.samples / effort.thinning);
  }

  TEST_FUNC constexpr unsigned positions() const { return shape.result.width() + 1; }

  // The bits that number all values of an operand.
  TEST_FUNC constexpr int width_of(int operand) const
  {
    if (shape.roles[operand] != Role::position)
      return shape.ranges[operand].width();
    const int width = shape.result.width();
    return width <= 8 ? 4 : width <= 16 ? 5 : width <= 32 ? 6 : 8;
  }

  TEST_FUNC constexpr bool is_sample(uint64_t index) const { return !exhaustive && index >= powers_end; }

  template <class Word>
  TEST_FUNC TEST_INLINE constexpr Operands<Word> at(uint64_t index) const
  {
    const auto low = static_cast<uint32_t>(index);
    if (exhaustive)
      return value_at<Word>(low);
    if (index < boundaries_end)
      return boundary_at<Word>(low);
    Operands<Word> in{};
    // Which of the values 2^k - 1, 2^k and 2^k + 1 of all the operands this is, if any.
    uint32_t near = index < powers_end ? low - boundaries_end : ~uint32_t{0};
    for (int operand = 0; operand != most_operands && operand != shape.arity; ++operand)
    {
      const IntegerType range = shape.ranges[operand];
      const uint64_t noise = Random::mix(salt + (((index * most_operands) + operand) * 0x9e3779b97f4a7c15ULL));
      if (shape.roles[operand] == Role::position)
      {
        in.at[operand] = static_cast<uint32_t>(noise) % positions();
        continue;
      }
      in.at[operand] = random_operand<Word>(noise, range);
      if (near < 3U * range.bits)
        in.at[operand] = (Word{1} << (near / 3)) + (near % 3) - 1;
      near -= 3U * range.bits;
    }
    return in;
  }

private:
  template <class Word>
  TEST_FUNC TEST_INLINE constexpr Operands<Word> value_at(uint32_t index) const
  {
    Operands<Word> in{};
    for (int operand = most_operands - 1; operand >= 0; --operand)
      if (operand < shape.arity)
      {
        const int width = width_of(operand);
        const uint32_t bits = index & ones<uint32_t>(width);
        const uint32_t sign = shape.ranges[operand].is_signed ? uint32_t{1} << (width - 1) : 0;
        in.at[operand] = Word{bits ^ sign} - sign;
        index = index >> (width - 1) >> 1;
      }
    return in;
  }

  template <class Word>
  TEST_FUNC TEST_INLINE constexpr Operands<Word> boundary_at(uint32_t index) const
  {
    // A prime scatters the chosen ones over all combinations.
    if (boundaries_end != combinations)
      index = static_cast<uint32_t>(index * 2654435761ULL % combinations);
    Operands<Word> in{};
    for (int operand = most_operands - 1; operand >= 0; --operand)
      if (operand < shape.arity)
      {
        const IntegerType range = shape.ranges[operand];
        const unsigned own = index % boundaries[operand];
        index /= boundaries[operand];
        if (shape.roles[operand] == Role::position)
          in.at[operand] = own;
        else
          in.at[operand] = boundary<Word>(level, range.bits, range.is_signed ? own / 2 : own) ^
                           (range.is_signed && own % 2 != 0 ? ~Word{0} : 0);
      }
    return in;
  }
};

// Every other sample is given to the function to aim.
template <class Subject, class Word>
TEST_FUNC TEST_INLINE constexpr Operands<Word> aimed(Operands<Word> in, const Cases& cases, uint64_t index)
{
  if (cases.is_sample(index) && index % 2 == 0)
  {
    Subject::aim(in, call_of(in, cases.shape), static_cast<unsigned>(index / 2));
    for (int operand = 0; operand != most_operands && operand != cases.shape.arity; ++operand)
      in.at[operand] = wrapped(in.at[operand], cases.shape.ranges[operand]);
  }
  return in;
}
} // namespace test::integers

#endif
