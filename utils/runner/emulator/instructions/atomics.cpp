// atom and red.
#include "../machine/access.h"
#include "../ptx/decoder.h"

namespace emulator::atomics
{
namespace
{
// The operands start with the address.
u8* locate_atom(Group& group, unsigned lane, const Op& op, u64 bytes)
{
  const u64 address = group.address(lane, op.operands[0]);
  // The ISA rules it out. It mostly works on a GPU, but not where ptxas merges the additions of a warp into one.
  if (op.form.space == Space::generic && addresses::space_of(address) == Space::local && !group.machine.is_lenient)
    fault(error::invalid_address_space, "the generic address " + hex(address) + " of an atomic is local", lane);
  return locate_slowly(group, lane, op.form.space, address, bytes, bytes, Access::update);
}

// Operands: the address, the result and the value.
void reduce_atom(Group& group, const Op& op)
{
  const Type& type = op.form.type;
  const Adder global_adder = type.bits == 32 ? Adder::global_flushing : Adder::global;
  for_lanes(group.active,
            [&](unsigned lane)
            {
              u8* atom = locate_atom(group, lane, op, type.bytes());
              const bool is_global = addresses::space_of(group.address(lane, op.operands[0])) == Space::global;
              const u64 old = read_bytes(atom, type.bytes());
              write_bytes(atom, type.bytes(),
                          reduce(static_cast<Reduction>(op.form.mode), type, is_global ? global_adder : Adder::ordinary,
                                 old, group.at(lane, op.operands[2])));
              group.machine.changes += read_bytes(atom, type.bytes()) != old ? 1 : 0;
              group.at(lane, op.operands[1]) = old;
            });
  group.poll(op);
}

// Operands: the address, and then the parts of the result, of what is expected if `mode` is set, and of the new value.
void swap_atom(Group& group, const Op& op)
{
  const unsigned parts = op.form.count;
  const unsigned bytes = op.form.type.bytes();
  const Operand* const results = &op.operands[1];
  const Operand* const expected = results + parts;
  const Operand* const wanted = &op.operands[op.operands.size() - parts];
  for_lanes(group.active,
            [&](unsigned lane)
            {
              u8* atom = locate_atom(group, lane, op, parts * bytes);
              u64 old[2] = {};
              bool swaps = true;
              for (unsigned part = 0; part != parts; ++part)
              {
                old[part] = read_bytes(atom + (part * bytes), bytes);
                swaps &= op.form.mode == 0 || old[part] == (group.at(lane, expected[part]) & op.form.type.mask);
              }
              for (unsigned part = 0; swaps && part != parts; ++part)
              {
                write_bytes(atom + (part * bytes), bytes, group.at(lane, wanted[part]));
                group.machine.changes += read_bytes(atom + (part * bytes), bytes) != old[part] ? 1 : 0;
              }
              for (unsigned part = 0; part != parts; ++part)
                group.at(lane, results[part]) = old[part];
            });
  group.poll(op);
}

template <bool HasResult>
void decode_atomic(Decoder& decoder)
{
  Form& form = decoder.form;
  std::vector<Operand>& operands = decoder.op.operands;
  decoder.accept("relaxed acquire release acq_rel noftz");
  decoder.accept_scope();
  form.space = decoder.space();
  decoder.vector_type();
  if (HasResult)
    decoder.destinations(form.count);
  else
    operands.emplace_back();
  decoder.address();
  operands.insert(operands.begin(), Operand(operands.back()));
  operands.pop_back();
  decoder.source_vector(form.count, form.type);

  if (const int swap = decoder.choose("exch cas"); swap >= 0)
  {
    form.mode = swap;
    if (swap != 0)
      decoder.source_vector(form.count, form.type);
    decoder.op.run = swap_atom;
  }
  else
  {
    form.mode = decoder.require(reduction_names);
    decoder.expect(form.count == 1 && can_reduce(static_cast<Reduction>(form.mode), form.type));
    decoder.op.run = reduce_atom;
  }
  decoder.cache_hint();
}

constexpr Instruction entries[] = {
    {"atom",
     "add min max inc dec and or xor exch cas relaxed acquire release acq_rel cta cluster gpu sys "
     "global shared shared::cta shared::cluster noftz L2::cache_hint",
     "b16 b32 b64 b128 s32 s64 u32 u64 f32 f64 f16 f16x2 bf16 bf16x2", decode_atomic<true>},
    {"red",
     "add min max inc dec and or xor relaxed release cta cluster gpu sys "
     "global shared shared::cta shared::cluster noftz L2::cache_hint",
     "b32 b64 s32 s64 u32 u64 f32 f64 f16 f16x2 bf16 bf16x2", decode_atomic<false>},
};
} // namespace
} // namespace emulator::atomics
