// Asynchronous copies, stores and reductions of plain ranges of bytes, and the groups that wait for them.
#include "bulk.h"

namespace emulator::copies
{
namespace
{
constexpr u64 bulk_alignment = 16;

// Operands: the destination, the source, and how many of the `count` bytes are read, or else whether none is.
void copy_small(Group& group, const Op& op)
{
  const u32 size = op.form.count;
  const Operand& limit = op.operands[2];
  for_lanes(
      group.active,
      [&](unsigned lane)
      {
        const u32 read = limit.mask != pred.mask ? group.word(lane, limit) : group.holds(lane, limit) ? 0 : size;
        if (read > size)
          fault(error::illegal_instruction, "the source is larger than the copy", lane);
        const auto locate = [&](Space space, size_t operand, u32 bytes, Access access)
        { return locate_slowly(group, lane, space, group.address(lane, op.operands[operand]), bytes, size, access); };
        u8* to = locate(Space::shared, 0, size, Access::write);
        Transfer transfer;
        transfer.completion = Transfer::plain_group;
        transfer.add(to, read != 0 ? locate(Space::global, 1, read, Access::read) : nullptr, read);
        transfer.add(to + read, nullptr, size - read);
        group.machine.transfers.start(group, lane, std::move(transfer));
      });
}

void decode_small_copy(Decoder& decoder)
{
  decoder.require("ca cg");
  decoder.expect(decoder.space() == Space::shared && decoder.space() == Space::global);
  decoder.accept("L2::64B L2::128B L2::256B");
  decoder.address();
  decoder.address();
  const u64 size = decoder.integer();
  decoder.expect(size == 4 || size == 8 || size == 16);
  decoder.form.count = static_cast<u32>(size);
  const bool has_policy = decoder.take("L2::cache_hint");
  if (decoder.operands_left() > (has_policy ? 1 : 0))
    decoder.source(b32);
  else
    decoder.constant(size);
  if (has_policy)
    decoder.source(b64);
  decoder.op.run = copy_small;
}

// Operands: the destination, the source, the size, and then perhaps the mbarrier and the blocks of a multicast.
void copy_bulk(Group& group, const Op& op)
{
  const Form& form = op.form;
  for_lanes(
      group.active,
      [&](unsigned lane)
      {
        const u32 size = group.word(lane, op.operands[2]);
        if (size % bulk_alignment != 0)
          fault(error::illegal_instruction, "a bulk copy of " + decimal(size) + " bytes is no multiple of 16", lane);
        const auto transfer_to = [&](u64 destination)
        {
          Transfer transfer;
          transfer.reduction = static_cast<Reduction>(form.mode);
          transfer.type = form.type;
          const u64 source = group.address(lane, op.operands[1]);
          const u8* from = locate_slowly(group, lane, form.source_space, source, size, bulk_alignment, Access::read);
          transfer.add(locate_slowly(group, lane, form.space, destination, size, bulk_alignment, Access::write), from,
                       size);
          return transfer;
        };
        start_bulk(group, lane, op, group.address(lane, op.operands[0]), 3, transfer_to);
      });
}

void decode_bulk(Decoder& decoder)
{
  decoder.address();
  decoder.address();
  decoder.source(b32);
  decode_route(decoder);
  decoder.op.run = copy_bulk;
}

void decode_bulk_copy(Decoder& decoder)
{
  decoder.form.mode = static_cast<u32>(Reduction::exchange);
  decode_bulk(decoder);
}

void decode_reduction(Decoder& decoder)
{
  decoder.form.mode = decoder.require(reduction_names);
  decoder.form.type = decoder.type();
  decoder.expect(can_reduce(static_cast<Reduction>(decoder.form.mode), decoder.form.type));
}

void decode_bulk_reduction(Decoder& decoder)
{
  decode_reduction(decoder);
  decoder.accept("noftz");
  decode_bulk(decoder);
}

void prefetch_bulk(Group& group, const Op& op)
{
  for_lanes(group.active,
            [&](unsigned lane)
            {
              if ((group.address(lane, op.operands[0]) | group.word(lane, op.operands[1])) % bulk_alignment != 0)
                fault(error::misaligned_address, "the address or size of a prefetch is no multiple of 16", lane);
            });
}

void decode_bulk_prefetch(Decoder& decoder)
{
  decoder.address();
  decoder.source(b32);
  decoder.cache_hint();
  decoder.op.run = prefetch_bulk;
}

// Operands: the destination, the elements, and the mbarrier.
void write_remotely(Group& group, const Op& op)
{
  const Form& form = op.form;
  const unsigned size = form.type.bytes();
  for_lanes(group.active,
            [&](unsigned lane)
            {
              const u32 bytes = form.count * size;
              const u64 destination = shared_address(lane, form.space, group.address(lane, op.operands[0]));
              const u64 barrier = shared_address(lane, form.space, group.address(lane, op.operands.back()));
              Transfer transfer;
              transfer.reduction = static_cast<Reduction>(form.mode);
              transfer.type = form.type;
              u8* data = transfer.add(
                  locate_slowly(group, lane, Space::cluster, destination, bytes, bytes, Access::write), nullptr, bytes);
              for (unsigned index = 0; index != form.count; ++index)
                write_bytes(data + (index * size), size, group.at(lane, op.operands[1 + index]));
              start_counted(group, lane, std::move(transfer), destination, barrier);
            });
}

void decode_remote_write(Decoder& decoder)
{
  decoder.accept("weak relaxed cluster");
  decoder.require("mbarrier::complete_tx::bytes");
  decoder.form.space = decoder.space();
  decoder.address();
  decoder.source_vector(decoder.form.count, decoder.form.type);
  decoder.address();
  decoder.op.run = write_remotely;
}

void decode_remote_store(Decoder& decoder)
{
  decoder.form.mode = static_cast<u32>(Reduction::exchange);
  decoder.vector_type();
  decode_remote_write(decoder);
}

void decode_remote_reduction(Decoder& decoder)
{
  decode_reduction(decoder);
  decode_remote_write(decoder);
}

template <Transfer::Completion Kind>
void commit(Group& group, const Op&)
{
  for_lanes(group.active, [&](unsigned lane) { ++group.warp.threads[lane].groups(Kind); });
}

// All but the last `count` groups. With `mode` set, they only read their sources.
template <Transfer::Completion Kind>
void wait_for_groups(Group& group, const Op& op)
{
  Machine& machine = group.machine;
  for_lanes(group.active,
            [&](unsigned lane)
            {
              Thread& thread = group.warp.threads[lane];
              const u64 end = thread.groups(Kind) - std::min<u64>(thread.groups(Kind), op.form.count);
              if (op.form.mode != 0)
                machine.transfers.read_groups(thread, end);
              else if (machine.transfers.land_groups(thread, Kind, end))
                ++machine.changes;
            });
}

template <Transfer::Completion Kind>
void decode_group_wait(Decoder& decoder)
{
  decoder.form.mode = decoder.take("read") ? 1 : 0;
  decoder.form.count = static_cast<u32>(decoder.integer());
  decoder.op.run = wait_for_groups<Kind>;
}

void wait_for_all(Group& group, const Op& op)
{
  commit<Transfer::plain_group>(group, op);
  wait_for_groups<Transfer::plain_group>(group, op);
}

void decode_wait_all(Decoder& decoder)
{
  decoder.form.count = 0;
  decoder.op.run = wait_for_all;
}

constexpr Instruction entries[] = {
    {"cp.async", "ca cg shared shared::cta global L2::cache_hint L2::64B L2::128B L2::256B", "", decode_small_copy},
    {"cp.async.commit_group", "", "", runs<commit<Transfer::plain_group>>},
    {"cp.async.wait_group", "", "", decode_group_wait<Transfer::plain_group>},
    {"cp.async.wait_all", "", "", decode_wait_all},
    {"cp.async.bulk",
     "global shared::cta shared::cluster mbarrier::complete_tx::bytes bulk_group multicast::cluster L2::cache_hint", "",
     decode_bulk_copy},
    {"cp.reduce.async.bulk",
     "global shared::cta shared::cluster mbarrier::complete_tx::bytes bulk_group L2::cache_hint "
     "add min max inc dec and or xor noftz",
     "b32 b64 s32 s64 u32 u64 f32 f64 f16 bf16", decode_bulk_reduction},
    {"cp.async.bulk.prefetch.L2.global", "L2::cache_hint", "", decode_bulk_prefetch},
    {"cp.async.bulk.commit_group", "", "", runs<commit<Transfer::bulk_group>>},
    {"cp.async.bulk.wait_group", "read", "", decode_group_wait<Transfer::bulk_group>},
    {"st.async", "weak shared::cluster mbarrier::complete_tx::bytes v2 v4", "b32 b64 s32 s64 u32 u64 f32 f64",
     decode_remote_store},
    {"red.async", "relaxed cluster shared::cluster mbarrier::complete_tx::bytes add min max inc dec and or xor",
     "b32 s32 u32 u64", decode_remote_reduction},
};
} // namespace
} // namespace emulator::copies
