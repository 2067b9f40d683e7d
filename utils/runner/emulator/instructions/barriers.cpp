// The barriers of blocks and clusters, and setmaxnreg, which also makes warps wait for each other.
#include "../ptx/decoder.h"
#include "../machine/machine.h"

namespace emulator::barriers
{
namespace
{
// A barrier's operands are its result, its number, its count of threads or 0, and the thread's vote.
enum Visit : u8
{
  syncs,
  only_arrives,
  counts_votes,
  needs_all_votes,
  needs_any_vote
};

void release(Block& block, BlockBarrier& barrier)
{
  for (Warp& warp : block.warps)
  {
    if ((barrier.waiting >> warp.number) % 2 == 0)
      continue;
    warp.blocked &= ~warp.alive;
    for_lanes(warp.alive,
              [&](unsigned lane)
              {
                const Op& op = *warp.waits_at[lane];
                const bool agreed =
                    op.form.mode == needs_all_votes ? barrier.votes == barrier.voters : barrier.votes != 0;
                warp.at(lane, op.operands[0]) = op.form.mode == counts_votes ? barrier.votes : u32{agreed};
              });
  }
  barrier = {};
}

void review_block_barrier(Block& block, BlockBarrier& barrier)
{
  if (barrier.arrivals == 0)
    return;
  bool is_complete = true;
  if (barrier.expected != 0)
    is_complete = barrier.arrivals * warp_size == barrier.expected;
  else
    for (const Warp& warp : block.warps)
      is_complete &= warp.alive == 0 || (barrier.arrived >> warp.number) % 2 != 0;
  if (is_complete)
    release(block, barrier);
}

// A warp arrives as one, once all its threads have.
void arrive_in_block(const Meeting& meeting)
{
  Warp& warp = meeting.warp;
  Block& block = *warp.block;
  const unsigned leader = first_lane(meeting.lanes);
  const u32 number = meeting.word(leader, 1);
  const u32 threads = meeting.word(leader, 2);
  if (number >= Block::barrier_count || threads % warp_size != 0)
    fault(error::illegal_instruction, "a barrier has a number below 16, and counts a multiple of 32 threads", leader);
  BlockBarrier& barrier = block.barriers[number];
  const u32 expected = threads == block.warps.size() * warp_size ? 0 : threads;
  if (barrier.arrivals != 0 && barrier.expected != expected)
    fault(error::illegal_instruction, "warps disagree on how many threads barrier " + decimal(number) + " counts",
          leader);
  for_lanes(meeting.lanes,
            [&](unsigned lane)
            {
              if (meeting.word(lane, 1) != number)
                fault(error::illegal_instruction, "the threads of a warp are at different barriers", lane);
              ++barrier.voters;
              barrier.votes += meeting.holds(lane, 3) ? 1 : 0;
            });
  barrier.expected = expected;
  ++barrier.arrivals;
  barrier.arrived |= 1U << warp.number;
  if (meeting.form.mode != only_arrives)
  {
    barrier.waiting |= 1U << warp.number;
    warp.blocked |= meeting.lanes;
  }
  review_block_barrier(block, barrier);
}

void decode_block_barrier(Decoder& decoder)
{
  decoder.accept("cta aligned");
  const bool reduces = decoder.take("red");
  decoder.form.mode = reduces ? counts_votes + decoder.require("popc and or") : decoder.require("sync arrive");
  if (reduces)
  {
    decoder.type();
    decoder.destination();
  }
  else
    decoder.op.operands.emplace_back();
  decoder.source(b32);
  if (decoder.operands_left() > (reduces ? 1 : 0))
    decoder.source(b32);
  else
    decoder.constant(0);
  if (reduces)
    decoder.predicate();
  else
    decoder.constant(0);
  decoder.meet_whole_warp(arrive_in_block);
}

void review_cluster_barrier(Cluster& cluster)
{
  for (const Block& block : cluster.blocks)
    for (const Warp& warp : block.warps)
      if ((warp.alive & ~warp.cluster_arrived) != 0)
        return;
  for (Block& block : cluster.blocks)
    for (Warp& warp : block.warps)
    {
      warp.cluster_passed = warp.cluster_arrived & ~warp.cluster_waiting;
      warp.blocked &= ~warp.cluster_waiting;
      warp.cluster_arrived = warp.cluster_waiting = 0;
    }
}

void arrive_in_cluster(Group& group, const Op&)
{
  Warp& warp = group.warp;
  if (const Lanes again = group.active & (warp.cluster_arrived | warp.cluster_passed))
    fault(error::illegal_instruction, "a thread arrives at the cluster's barrier again without having waited",
          first_lane(again));
  warp.cluster_arrived |= group.active;
  ++group.machine.changes;
  group.regroups = true;
  review_cluster_barrier(*warp.block->cluster);
}

void wait_in_cluster(Group& group, const Op& op)
{
  Warp& warp = group.warp;
  const Lanes waiting = group.active & ~warp.cluster_passed;
  warp.cluster_passed &= ~group.active;
  warp.cluster_waiting |= waiting;
  group.block(waiting, op, group.next);
}

template <Handler Run>
void decode_cluster_barrier(Decoder& decoder)
{
  decoder.accept("release relaxed acquire aligned");
  decoder.op.run = Run;
}

void hand_out_registers(Block& block)
{
  for (Warp& warp : block.warps)
    if (warp.registers_wanted != 0 && warp.registers_wanted <= block.spare_registers)
    {
      block.spare_registers -= warp.registers_wanted;
      warp.registers_wanted = 0;
      warp.blocked &= ~warp.alive;
    }
}

void change_register_limit(const Meeting& meeting)
{
  Warp& warp = meeting.warp;
  const bool increases = meeting.form.mode == 0;
  const u64 limit = meeting.form.count;
  if (warp.register_limit == 0)
    unknown("setmaxnreg in a kernel without .maxnreg");
  if (increases ? limit < warp.register_limit : limit > warp.register_limit)
    fault(error::illegal_instruction,
          "setmaxnreg goes the wrong way from " + decimal(warp.register_limit) + " registers");
  if (!increases)
    warp.block->spare_registers += warp.register_limit - limit;
  else if (warp.registers_wanted = limit - warp.register_limit; warp.registers_wanted != 0)
    warp.blocked |= meeting.lanes;
  warp.register_limit = limit;
  hand_out_registers(*warp.block);
}

void decode_setmaxnreg(Decoder& decoder)
{
  decoder.form.mode = decoder.require("inc dec");
  decoder.accept("sync aligned u32");
  decoder.form.count = static_cast<u32>(decoder.integer());
  decoder.meet_whole_warp(change_register_limit);
}

constexpr Instruction entries[] = {
    {"bar", "cta sync arrive red popc and or", "u32 pred", decode_block_barrier},
    {"barrier", "cta sync arrive red popc and or aligned", "u32 pred", decode_block_barrier},
    {"barrier.cluster.arrive", "release relaxed aligned", "", decode_cluster_barrier<arrive_in_cluster>},
    {"barrier.cluster.wait", "acquire aligned", "", decode_cluster_barrier<wait_in_cluster>},
    {"setmaxnreg", "inc dec sync aligned", "u32", decode_setmaxnreg},
};
} // namespace
} // namespace emulator::barriers

namespace emulator
{
void review_barriers(Block& block)
{
  using namespace barriers;
  for (BlockBarrier& barrier : block.barriers)
    review_block_barrier(block, barrier);
  review_cluster_barrier(*block.cluster);
}
} // namespace emulator
