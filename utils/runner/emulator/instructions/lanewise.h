// Makes an instruction of a function that computes one lane's result from its sources.
#ifndef CCCL_CONFORM_EMULATOR_LANEWISE_H
#define CCCL_CONFORM_EMULATOR_LANEWISE_H

#include "../ptx/decoder.h"
#include "../machine/machine.h"

namespace emulator
{
template <class... Sources>
constexpr unsigned count_sources(u64 (*)(const Form&, Sources...))
{
  return sizeof...(Sources);
}

template <auto Compute, size_t... Index>
void compute_rows(Group& group, const Op& op, std::index_sequence<Index...>)
{
  const Form form = op.form; // a copy, which no store to a row can change
  u64* const result = group.row(op.operands[0]);
  const u64* const sources[] = {group.row(op.operands[Index + 1])...};
  group.each([&](unsigned lane) { result[lane] = Compute(form, sources[Index][lane]...); });
}

// The handler, for an Op whose operands are the destination and then the sources.
template <auto Compute>
void lanewise(Group& group, const Op& op)
{
  compute_rows<Compute>(group, op, std::make_index_sequence<count_sources(Compute)>());
}

// Decodes an instruction that has one type, a destination, and the function's sources.
template <auto Compute>
void computes(Decoder& decoder)
{
  decoder.form.type = decoder.type();
  decoder.operands(count_sources(Compute));
  decoder.op.run = lanewise<Compute>;
}

inline void do_nothing(Group&, const Op&) {}
} // namespace emulator

#endif
