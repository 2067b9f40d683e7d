// Loads, stores and hints to the caches. Every thread sees a store at once, so orders and scopes change nothing.
#include "../machine/access.h"
#include "lanewise.h"

namespace emulator::accesses
{
namespace
{
// The operands of both are the address and then the elements.
template <unsigned Bytes>
void load(Group& group, const Op& op)
{
  const Form form = op.form;
  const Operand address = op.operands[0];
  const u64* const bases = group.row(address);
  u64* const first = group.row(op.operands[1]);
  const u64 bytes = Bytes * form.count;
  for (Lanes lanes = group.active; lanes != 0; lanes &= lanes - 1)
  {
    const unsigned lane = first_lane(lanes);
    const u8* from =
        locate(group, lane, form.space, (bases[lane] + address.offset) & address.mask, bytes, bytes, Access::read);
    first[lane] = form.type.extend(read_bytes(from, Bytes));
    for (unsigned index = 1; index != form.count; ++index)
      group.at(lane, op.operands[1 + index]) = form.type.extend(read_bytes(from + (index * Bytes), Bytes));
  }
}

template <unsigned Bytes>
void store(Group& group, const Op& op)
{
  const Form form = op.form;
  const Operand address = op.operands[0];
  const u64* const bases = group.row(address);
  const u64* const first = group.row(op.operands[1]);
  const u64 bytes = Bytes * form.count;
  for (Lanes lanes = group.active; lanes != 0; lanes &= lanes - 1)
  {
    const unsigned lane = first_lane(lanes);
    u8* to =
        locate(group, lane, form.space, (bases[lane] + address.offset) & address.mask, bytes, bytes, Access::write);
    write_bytes(to, Bytes, first[lane]);
    for (unsigned index = 1; index != form.count; ++index)
      write_bytes(to + (index * Bytes), Bytes, group.at(lane, op.operands[1 + index]));
  }
}

constexpr Handler loads[] = {load<1>, load<2>, load<4>, load<8>};
constexpr Handler stores[] = {store<1>, store<2>, store<4>, store<8>};

Handler by_size(const Handler* handlers, const Form& form)
{
  return handlers[bit_width(form.type.bytes()) - 1];
}

void load_and_poll(Group& group, const Op& op)
{
  by_size(loads, op.form)(group, op);
  group.poll(op);
}

// A parameter is held in rows, eight bytes to each.
template <class Visit>
void for_parameter_elements(Group& group, const Op& op, Visit visit)
{
  for (unsigned index = 0; index != op.form.count; ++index)
  {
    const u64 offset = op.operands[0].offset + (index * op.form.type.bytes());
    u64* const parameter = group.row(op.operands[0]) + (offset / 8 * group.warp.width);
    u64* const element = group.row(op.operands[1 + index]);
    group.each([&](unsigned lane) { visit(parameter[lane], offset % 8 * 8, element[lane]); });
  }
}

void load_parameter(Group& group, const Op& op)
{
  for_parameter_elements(group, op, [type = op.form.type](u64 parameter, u64 shift, u64& element)
                         { element = type.extend(parameter >> shift); });
}

void store_parameter(Group& group, const Op& op)
{
  for_parameter_elements(group, op, [mask = op.form.type.mask](u64& parameter, u64 shift, u64 element)
                         { parameter = (parameter & ~(mask << shift)) | ((element & mask) << shift); });
}

// True if it names a parameter. One whose address has been taken is in local memory.
bool decode_place(Decoder& decoder, const Term& place)
{
  Form& form = decoder.form;
  decoder.expect(place.shape == Term::brackets && place.parts.size() == 1);
  const bool is_parameter = decoder.take("param param::func");
  form.space = is_parameter ? Space::local : decoder.space();
  if (!is_parameter || !decoder.add_parameter(place.parts[0]))
  {
    decoder.add_address(place.parts[0]);
    return false;
  }
  const Operand& parameter = decoder.op.operands.back();
  const u64 size = u64{8} * parameter.rows;
  decoder.expect(parameter.offset % form.type.bytes() == 0 && parameter.offset < size &&
                 form.count * form.type.bytes() <= size - parameter.offset);
  return true;
}

void accept_hints(Decoder& decoder)
{
  decoder.accept("weak mmio ca cg cs lu cv wb wt nc L2::64B L2::128B L2::256B");
  decoder.accept("L1::evict_normal L1::evict_unchanged L1::evict_first L1::evict_last L1::no_allocate");
  decoder.accept_scope();
  decoder.cache_hint();
}

void decode_load(Decoder& decoder)
{
  decoder.vector_type();
  decoder.destinations(decoder.form.count);
  const bool is_parameter = decode_place(decoder, decoder.next());
  std::vector<Operand>& operands = decoder.op.operands;
  operands.insert(operands.begin(), Operand(operands.back()));
  operands.pop_back();
  const bool may_poll = decoder.take("volatile relaxed acquire");
  decoder.op.run = is_parameter ? load_parameter : may_poll ? load_and_poll : by_size(loads, decoder.form);
  accept_hints(decoder);
}

void decode_store(Decoder& decoder)
{
  decoder.vector_type();
  const bool is_parameter = decode_place(decoder, decoder.next());
  decoder.source_vector(decoder.form.count, decoder.form.type);
  decoder.op.run = is_parameter ? store_parameter : by_size(stores, decoder.form);
  decoder.accept("volatile relaxed release");
  accept_hints(decoder);
}

// A prefetch may be of any address.
void decode_prefetch(Decoder& decoder)
{
  decoder.accept("global L1 L2 L2::evict_last L2::evict_normal tensormap");
  decoder.address();
  decoder.op.run = do_nothing;
}

u64 any_policy(const Form&, u64)
{
  return 0;
}

void decode_policy(Decoder& decoder)
{
  decoder.accept("L2::evict_last L2::evict_normal L2::evict_first L2::evict_unchanged b64");
  decoder.destination();
  if (decoder.has_operand())
    decoder.source(f32);
  else
    decoder.constant(0);
  decoder.op.run = lanewise<any_policy>;
}

constexpr std::string_view memory_types = "v2 v4 b8 b16 b32 b64 b128 s8 s16 s32 s64 u8 u16 u32 u64 f32 f64";

constexpr Instruction entries[] = {
    {"ld",
     "global const local shared shared::cta shared::cluster param param::func weak volatile relaxed acquire mmio "
     "cta cluster gpu sys ca cg cs lu cv nc L1::evict_normal L1::evict_unchanged L1::evict_first L1::evict_last "
     "L1::no_allocate L2::cache_hint L2::64B L2::128B L2::256B",
     memory_types, decode_load},
    {"ldu", "global", "u32 u64", decode_load},
    {"st",
     "global local shared shared::cta shared::cluster param param::func weak volatile relaxed release mmio "
     "cta cluster gpu sys wb cg cs wt L1::evict_normal L1::evict_unchanged L1::evict_first L1::evict_last "
     "L1::no_allocate L2::cache_hint",
     memory_types, decode_store},
    {"prefetch", "global L1 L2 L2::evict_last L2::evict_normal tensormap", "", decode_prefetch},
    {"prefetchu", "L1", "", decode_prefetch},
    {"createpolicy.fractional", "L2::evict_last L2::evict_normal L2::evict_first L2::evict_unchanged", "b64",
     decode_policy},
};
} // namespace
} // namespace emulator::accesses
