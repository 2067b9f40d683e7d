// Compares a function with its oracle, at run time or in constant evaluation, for many signatures at once.
//
// All that is compiled for one signature is the bare call. The rest is shared, and takes the types as data.
#ifndef CCCL_CONFORM_INTEGERS_SWEEP_H
#define CCCL_CONFORM_INTEGERS_SWEEP_H

#include "../harness/search.h"
#include "cases.h"
#include "report.h"

namespace test::integers
{
namespace sweeping
{
// Takes the number of a case and its Operands, and gives what was Seen, both in the words of its signature.
using Caller = void (*)(uint32_t, const void*, void*);

// One signature's part of a sweep.
struct Job
{
  Cases cases;
  uint32_t number;
  Caller caller;
  bool is_table;    // the caller only looks up what constant evaluation gave
  WrongCall* wrong; // where to describe the case, if it is being repeated
};

template <class Word>
TEST_FUNC int bit_length(Word value)
{
  int length = 0;
  for (; value != 0; value >>= 1)
    ++length;
  return length;
}

// The shortest first operand, then the shortest second one, then the earliest signature.
inline constexpr int signature_bits = 11;

template <class Word>
TEST_FUNC TEST_NOINLINE void offer(const Search& search, const Job& job, int kind, Word a, Word b, uint64_t index)
{
  const auto lengths = static_cast<uint32_t>((bit_length(a) << 8) | bit_length(b));
  search.offer(kind, (lengths << signature_bits) | job.number, index);
}

template <class Word>
TEST_FUNC TEST_NOINLINE Operands<Word> operands_at(const Cases& cases, uint64_t index)
{
  return cases.at<Word>(index);
}

template <class Word>
TEST_FUNC Wide widened(Word bits, IntegerType type)
{
  return bits | (number(bits, type).is_negative() ? ~Wide{ones<Word>(word_bits<Word>)} : 0);
}

template <class Word>
TEST_FUNC TEST_NOINLINE void describe(const Job& job, Operands<Word> in, Seen<Word> seen, Seen<Word> expected)
{
  const Shape& shape = job.cases.shape;
  const bool is_first = job.wrong->which == Second::none;
  for (int operand = 0; operand != most_operands; ++operand)
    job.wrong->operands.at[operand] = widened(in.at[operand], shape.operands[operand]);
  job.wrong->seen = widened(is_first ? seen.result : seen.second, shape.result);
  job.wrong->expected = widened(is_first ? expected.result : expected.second, shape.result);
}

// Whether the case is in the function's domain.
template <class Oracle, class Word>
TEST_FUNC TEST_NOINLINE bool attempt(const Search& search, const Job& job, uint64_t index)
{
  const Operands<Word> in = aimed<Oracle>(operands_at<Word>(job.cases, index), job.cases, index);
  const Call<Word> call = call_of(in, job.cases.shape);
  const Answer<Word> answer = Oracle::expected(call);
  if (answer.owed == Owed::nothing || (Oracle::stops_on_overflow && (!TEST_MODE_HOST || job.is_table) && answer.second))
    return false;
  const Seen<Word> expected{wrapped(answer.result, call.result), answer.second};
  Seen<Word> seen;
  job.caller(static_cast<uint32_t>(index), in.at, &seen);
  const bool wrong_result = answer.owed == Owed::both_results && seen.result != expected.result;
  const bool wrong_second = seen.second != expected.second;
  if (job.wrong != nullptr)
    describe(job, in, seen, expected);
  else if (wrong_result || wrong_second)
  {
    const int kind = 2 * Oracle::circumstance(call);
    if (wrong_result)
      offer(search, job, kind, call.a.magnitude(), call.b.magnitude(), index);
    if (wrong_second)
      offer(search, job, kind + 1, call.a.magnitude(), call.b.magnitude(), index);
  }
  return true;
}

using Attempt = bool (*)(const Search&, const Job&, uint64_t);

struct Entry
{
  Shape shape;
  unsigned char word;                     // 0, 1 or 2 for 32, 64 or 128 bits
  unsigned char types[1 + most_operands]; // places in a list of names
};

struct Sweep
{
  const char* function;
  Second second;
  const char* (*describe)(int);
  Attempt attempts[3];
  const Entry* entries;
  const Caller* callers;
  uint32_t count;
  const char* const* type_names;
  bool is_table;
  Effort effort;

  TEST_FUNC TEST_NOINLINE Job job(uint32_t number) const
  {
    // The tables were made before any seed was known.
    const uint64_t salt = is_table ? 0 : Random(number).next();
    return {{entries[number].shape, effort, salt}, number, callers[number], is_table, nullptr};
  }
};

TEST_FUNC TEST_NOINLINE inline void run(const Sweep& sweep, int search_number)
{
  Search search(search_number);
  for (uint32_t number = 0; number != sweep.count; ++number)
  {
    const Job job = sweep.job(number);
    const Attempt attempt = sweep.attempts[sweep.entries[number].word];
    search.over(job.cases.count, job.cases.stride, [&](uint64_t index) { return attempt(search, job, index); });
  }
  if (!search.finish())
    return;
  const bool tried_any = search.tried_any();
  CHECK(tried_any);
  for (int kind = 0; kind != Search::kinds; ++kind)
  {
    const Search::Finding finding = search.finding(kind);
    if (!finding.exists)
      continue;
    Job job = sweep.job(finding.rank & ones<uint32_t>(signature_bits));
    const Entry& entry = sweep.entries[job.number];
    WrongCall wrong{sweep.function,
                    sweep.describe(kind / 2),
                    {},
                    entry.shape,
                    {},
                    0,
                    0,
                    kind % 2 == 0 ? Second::none : sweep.second};
    for (int index = 0; index != 1 + entry.shape.arity; ++index)
      wrong.types[index] = sweep.type_names[entry.types[index]];
    job.wrong = &wrong;
    sweep.attempts[entry.word](search, job, finding.index);
    report(wrong);
  }
}

template <class Subject, class Types>
TEST_FUNC void caller(uint32_t /*index*/, const void* in, void* seen)
{
  using Word = typename Parts<Types>::Word;
  *static_cast<Seen<Word>*>(seen) =
      make_call<Subject>(Types(), static_cast<const Word*>(in), typename Parts<Types>::Places());
}

template <class T, class Names>
inline constexpr auto place = static_cast<unsigned char>(position<T>(Names()));

template <class Oracle, class R, class... Operand>
TEST_FUNC constexpr Entry entry(Signature<R, Operand...> types)
{
  using Names = typename Oracle::TypeNames;
  using Own = Parts<decltype(types)>;
  return {shape_of<Oracle>(types),
          sizeof(typename Own::Word) / 8,
          {place<typename Own::Result, Names>, place<Operand, Names>...}};
}

template <class Oracle, class Word, bool is_used>
TEST_FUNC constexpr Attempt attempt_for()
{
  if constexpr (is_used)
    return attempt<Oracle, Word>;
  else
    return nullptr;
}

template <int count>
TEST_FUNC constexpr bool has_word(const Entry (&entries)[count], int word)
{
  bool found = false;
  for (const Entry& each : entries)
    found = found || each.word == word;
  return found;
}

template <class Subject, class... T, class... Name>
TEST_FUNC void start(Types<T...>, Types<Name...>, const Caller* callers, bool is_table, Effort effort, int number)
{
  static_assert(sizeof...(T) < 1U << signature_bits);
  using Oracle = typename Subject::Oracle;
  static constexpr Entry entries[] = {entry<Oracle>(T())...};
  const char* const type_names[] = {detail::signature<Name>()...};
  const Sweep sweep{Subject::name,
                    Oracle::second,
                    Oracle::describe,
                    {attempt_for<Oracle, WordFor<int>, has_word(entries, 0)>(),
                     attempt_for<Oracle, WordFor<long long>, has_word(entries, 1)>(),
                     attempt_for<Oracle, Wide, has_word(entries, 2)>()},
                    entries,
                    callers,
                    sizeof...(T),
                    type_names,
                    is_table,
                    effort};
  run(sweep, number);
}

template <class Subject, class... T>
TEST_FUNC void start_calls(Types<T...> signatures, Effort effort, int number)
{
  static constexpr Caller callers[] = {caller<Subject, T>...};
  start<Subject>(signatures, typename Subject::TypeNames(), callers, false, effort, number);
}
} // namespace sweeping

enum class Machine : unsigned char
{
  emulator,
  host,
  gpu
};

// The fewer the signatures, the more each of them gets.
TEST_FUNC constexpr Effort effort_on(Machine machine, int signatures)
{
  const bool are_few = signatures <= 24;
  const Boundaries boundaries = signatures <= 150 ? Boundaries::many : Boundaries::limits;
  if (machine == Machine::emulator)
    return searches_longest && are_few ? Effort{12, boundaries, true, 1024, 1, 4096}
                                       : Effort{8, Boundaries::limits, searches_longest, 128, 1, 6000};
  if (machine == Machine::gpu && searches_longest)
    return {signatures <= 500 ? 32 : 24, boundaries, true, are_few ? 1U << 26 : 1U << 20, 1, 1U << 24};
  return {16, boundaries, true, are_few ? 1U << 16 : 1U << 10};
}

TEST_FUNC inline Effort usual_effort(int signatures)
{
#if TEST_DEVICE_PASS
  return effort_on(is_emulated() ? Machine::emulator : Machine::gpu, signatures);
#else
  return effort_on(Machine::host, signatures);
#endif
}

// `number` tells the sweeps of one test apart.
template <class Subject, class Signatures = typename Subject::Signatures>
TEST_FUNC void sweep(int number = 0, Effort effort = usual_effort(size(Signatures())))
{
  sweeping::start_calls<Subject>(Signatures(), effort, number);
}
} // namespace test::integers

#endif
