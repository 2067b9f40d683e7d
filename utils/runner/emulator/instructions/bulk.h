// What bulk copies of plain ranges and of tensors have in common.
#ifndef CCCL_CONFORM_EMULATOR_BULK_H
#define CCCL_CONFORM_EMULATOR_BULK_H

#include "../machine/access.h"
#include "../ptx/decoder.h"

namespace emulator
{
// Takes the two state spaces and the way of completing, and the last operands: an mbarrier, the blocks of a
// multicast and a cache policy, each if there is one.
inline void decode_route(Decoder& decoder)
{
  Form& form = decoder.form;
  form.space = decoder.space();
  form.source_space = decoder.space();
  decoder.expect(form.space != Space::generic && form.source_space != Space::generic);
  if (form.space == Space::global)
    decoder.require("bulk_group");
  else
  {
    decoder.require("mbarrier::complete_tx::bytes");
    decoder.address();
    if (decoder.take("multicast::cluster"))
      decoder.source(b32);
  }
  decoder.cache_hint();
}

// Starts the transfer that `transfer_to(address)` makes, or one for each block of a multicast.
template <class TransferTo>
void start_bulk(Group& group, unsigned lane, const Op& op, u64 destination, size_t barrier_operand,
                TransferTo transfer_to)
{
  if (op.form.space == Space::global)
  {
    Transfer transfer = transfer_to(destination);
    transfer.completion = Transfer::bulk_group;
    return group.machine.transfers.start(group, lane, std::move(transfer));
  }
  const u64 barrier = group.address(lane, op.operands[barrier_operand]);
  if (op.operands.size() == barrier_operand + 1)
    return start_counted(group, lane, transfer_to(destination), destination, barrier);

  const Lanes blocks = group.word(lane, op.operands.back()) & 0xffff;
  if (blocks >> group.machine.shape.cluster.count() != 0)
    fault(error::illegal_address, "the mask " + hex(blocks) + " has blocks that the cluster lacks", lane);
  for_lanes(blocks,
            [&](unsigned rank)
            {
              const u64 there = addresses::in_block(destination, rank);
              start_counted(group, lane, transfer_to(there), there, addresses::in_block(barrier, rank));
            });
}
} // namespace emulator

#endif
