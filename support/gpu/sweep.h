// Compares a scalar instruction with its model over billions of inputs.
// Of the failing inputs, it reports the one with the fewest significant bits.
#ifndef CCCL_CONFORM_GPU_SWEEP_H
#define CCCL_CONFORM_GPU_SWEEP_H

#include "../harness/search.h"
#include "../test_macros.h"
#include "operand_types.h"
#include "sweep_inputs.h"

namespace test
{
// The binary logarithm of the number of bulk cases.
enum class Effort : unsigned char
{
  brief = 18,
  full = searches_longest ? 32 : brief
};

struct Results
{
  uint64_t seen;
  uint64_t expected;
};

// The type of the results.
enum class Gives : unsigned char
{
  unsigned_integer,
  operand_type
};

// Whatever does not depend on the call under test is kept out of line, which makes a sweep cheap to compile.
class Sweep
{
public:
  TEST_DEVICE explicit Sweep(Effort effort = Effort::full)
      : salt_(Random().next()), bulk_(is_emulated() ? emulated_bulk : uint64_t{1} << static_cast<int>(effort)),
        spread_(effort == Effort::brief || is_emulated() ? 0x9e3779b1 : 1)
  {
  }

  // `evaluate` takes Operands and gives Results. `name`, `type` and `gives` describe the call in a failure.
  template <class Inputs, class Evaluate>
  TEST_DEVICE void check(const char* name, ValueType type, Evaluate evaluate, Gives gives = Gives::unsigned_integer)
  {
    Search search(searches_++);
    search.over(Inputs::boundaries + bulk_, stride_over(Inputs::boundaries),
                [&](uint64_t index)
                {
                  const Operands operands = operands_at<Inputs>(index, spread_, salt_);
                  const Results results = evaluate(operands);
                  if (results.seen != results.expected)
                    search.offer(0, significant_bits(operands), index);
                  return true;
                });
    if (!search.finish())
      return;
    // The first case stands in if none was found.
    const Search::Finding found = search.finding(0);
    const Operands operands = operands_at<Inputs>(found.exists ? found.index : 0, spread_, salt_);
    const Results results = evaluate(operands);
    report(name, type, gives, Inputs::arity, operands, results, found.exists && results.seen == results.expected);
  }

private:
  static constexpr uint32_t emulated_bulk = 1U << 12;

  // On the emulator, the build that searches longest tries every boundary case. The others try every boundary value of
  // each operand, but only some of their combinations.
  TEST_DEVICE static uint32_t stride_over(uint32_t boundaries)
  {
    return !searches_longest && boundaries > emulated_bulk && is_emulated() ? 61 : 1;
  }

  TEST_DEVICE static uint32_t significant_bits(Operands operands)
  {
    return 128 - __clzll(static_cast<long long>(operands.a)) - __clz(static_cast<int>(operands.b)) -
           __clz(static_cast<int>(operands.c));
  }

  template <class Inputs>
  TEST_DEVICE TEST_NOINLINE static Operands boundary_at(uint32_t number)
  {
    return Inputs::boundary(number);
  }

  // An odd `spread` permutes the bulk, so that a brief sweep is scattered over all of it. The bulk makes no call, which
  // compute-sanitizer would have to follow billions of times.
  template <class Inputs>
  TEST_DEVICE static Operands operands_at(uint64_t index, uint32_t spread, uint64_t salt)
  {
    if (index < Inputs::boundaries)
      return boundary_at<Inputs>(static_cast<uint32_t>(index));
    const uint32_t number = static_cast<uint32_t>(index - Inputs::boundaries) * spread;
    return Inputs::bulk(number, Random::mix(salt + number));
  }

  TEST_DEVICE TEST_NOINLINE static void report(const char* name, ValueType operand, Gives gives, int arity, Operands in,
                                               Results results, bool search_failed)
  {
    const Text type = operand.name();
    const ValueType result = gives == Gives::operand_type ? operand : ValueType(type);
    const TypedBits seen = result.value(results.seen);
    const TypedBits expected = result.value(results.expected);
    // Users' files of known defects quote these checks as they are written.
    if (arity == 1)
      CHECK_EQ(seen, expected, name, "(", type, " with bits ", hex(in.a), ")");
    else if (arity == 2)
      CHECK_EQ(seen, expected, name, "(", type, " with bits ", hex(in.a), ", ", in.b, ")");
    else
      CHECK_EQ(seen, expected, name, "(", type, " with bits ", hex(in.a), " and ", hex(in.b), ", ", hex(in.c), ")");
    CHECK(!search_failed, name, " was wrong in the search, though right when repeated");
  }

  uint64_t salt_;
  uint64_t bulk_;
  uint32_t spread_;
  int searches_ = 0;
};
} // namespace test

#endif
