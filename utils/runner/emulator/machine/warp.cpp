// Runs a warp: chooses which of its lanes go next, and lets them part, wait and join again.
#include "machine.h"

namespace emulator
{
namespace
{
// Lanes with the least of these run first, so that those that went ahead wait where the paths join.
u64 progress(u32 frame, const Op* next)
{
  return (u64{~frame} << 32) | next->position;
}

Lanes guarded_lanes(const Group& group, const Operand& guard)
{
  const u64* row = group.row(guard);
  Lanes holding = 0;
  if (group.lanes == all_lanes)
    for (unsigned lane = warp_size; lane-- != 0;)
      holding = (2 * holding) + static_cast<Lanes>(row[lane] % 2);
  else
    for_lanes(group.lanes, [&](unsigned lane) { holding |= static_cast<Lanes>(row[lane] % 2) << lane; });
  return group.lanes & (guard.offset != 0 ? ~holding : holding);
}

void park(Warp& warp, Lanes lanes, const Op* next, u32 frame)
{
  for_lanes(lanes,
            [&](unsigned lane)
            {
              warp.next[lane] = next;
              warp.frame[lane] = frame;
            });
}

// Makes a group of the candidates that are furthest behind. Returns the progress of the next ones.
u64 form_group(Group& group, Lanes candidates)
{
  const Warp& warp = group.warp;
  u64 least = ~u64{0};
  u64 rival = least;
  Lanes lanes = 0;
  for_lanes(candidates,
            [&](unsigned lane)
            {
              const u64 own = progress(warp.frame[lane], warp.next[lane]);
              if (own == least)
                lanes |= lane_bit(lane);
              else if (own > least)
                rival = std::min(rival, own);
              else
              {
                rival = least;
                least = own;
                lanes = lane_bit(lane);
              }
            });
  // Lanes that are at one place stay together, or __syncwarp would not make them active together.
  for_lanes(warp.ready() & ~candidates,
            [&](unsigned lane) { lanes |= progress(warp.frame[lane], warp.next[lane]) == least ? lane_bit(lane) : 0; });
  group.lanes = lanes;
  group.send(lanes, warp.next[first_lane(lanes)], warp.frame[first_lane(lanes)]);
  group.regroups = false;
  return rival;
}

// Returns how many instructions it ran.
u64 run_group(Group& group, u64 rival, u64 steps)
{
  const u64 size = __builtin_popcount(group.lanes);
  const Op* op = nullptr;
  u64 step = 0;
  try
  {
    do
    {
      op = group.next++;
      group.active = op->is_guarded ? guarded_lanes(group, op->guard) : group.lanes;
      if (group.active != 0)
        op->run(group, *op);
    } while (++step != steps && !group.regroups && progress(group.frame, group.next) < rival);
  }
  catch (Stop& stop)
  {
    group.machine.executed += (step + 1) * size;
    attribute(stop, group.machine, group.warp, stop.lane != warp_size ? stop.lane : first_lane(group.active), *op);
    throw;
  }
  group.machine.executed += step * size;
  park(group.warp, group.lanes, group.next, group.frame);
  return step;
}

// Now and then, lanes that have not run for a while go first, as the others may be waiting for them.
Lanes favoured_lanes(Warp& warp)
{
  constexpr u64 patience = 64;
  if (++warp.turns % patience != 0)
    return 0;
  const Lanes neglected = warp.neglected & warp.ready();
  warp.neglected = warp.ready();
  return neglected;
}

u64 fingerprint(const Group& group, unsigned lane, const Op& op)
{
  const Warp& warp = group.warp;
  const Thread& thread = warp.threads[lane];
  u64 hash = op.position;
  const auto mix = [&](u64 value)
  {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 29;
  };
  mix(warp.carry & lane_bit(lane));
  mix(thread.bulk_groups + thread.plain_groups);
  for (size_t row = 0; row != group.frame + op.function->rows; ++row)
    mix(warp.registers[(row * warp.width) + lane]);
  for (const Op* call : thread.calls)
    mix(call->position);
  for (u32 at = 0; at != thread.stack_bytes(); ++at)
    mix(thread.stack[at]);
  return hash;
}

// Whether the thread is in a state that it was in before, with nothing changed around it. A loop that counts its
// polls never is, and so runs to its end. Fingerprints are costly, so only a few follow each power of two.
bool is_circling(const Group& group, unsigned lane, const Op& op)
{
  constexpr u64 fewest_rests = 256;
  constexpr u64 longest_circle = 16;
  Thread& thread = group.warp.threads[lane];
  if (thread.changes_seen != group.machine.changes)
    thread.rests = 0;
  thread.changes_seen = group.machine.changes;
  if (++thread.rests < fewest_rests)
    return false;
  const u64 since_sample = thread.rests & low_bits(bit_width(thread.rests) - 1);
  if (since_sample == 0)
    thread.fingerprint = fingerprint(group, lane, op);
  return since_sample != 0 && since_sample <= longest_circle && thread.fingerprint == fingerprint(group, lane, op);
}

bool have_met(const Warp& warp, Lanes lanes, unsigned leader)
{
  const Op& op = *warp.waits_at[leader];
  bool agree = (lanes & ~warp.meeting) == 0;
  for_lanes(agree ? lanes : 0,
            [&](unsigned lane)
            {
              const Op& other = *warp.waits_at[lane];
              agree &=
                  warp.partners[lane] == warp.partners[leader] &&
                  (&other == &op || (other.meet == op.meet && other.form.mode == op.form.mode &&
                                     other.form.count == op.form.count && other.operands.size() == op.operands.size()));
            });
  return agree;
}
} // namespace

bool take_turn(Machine& machine, Warp& warp, u64 steps)
{
  Group group{machine, warp};
  const Lanes favoured = favoured_lanes(warp);
  while (steps != 0)
  {
    const Lanes ready = warp.ready() & ~group.resting;
    if (ready == 0)
      return group.resting == 0;
    const u64 rival = form_group(group, (ready & favoured) != 0 ? ready & favoured : ready);
    warp.neglected &= ~group.lanes;
    steps -= run_group(group, rival, steps);
  }
  return true;
}

void Group::send(Lanes some, const Op* to, u32 to_frame)
{
  if (some == lanes)
  {
    next = to;
    frame = to_frame;
  }
  else
  {
    park(warp, some, to, to_frame);
    lanes &= ~some;
    regroups = true;
  }
  rows = warp.registers.data() + (size_t{frame} * warp.width); // a call may have moved them
}

void Group::block(Lanes some, const Op& at, const Op* to)
{
  if (some == 0)
    return;
  for_lanes(some, [&](unsigned lane) { warp.waits_at[lane] = &at; });
  park(warp, some, to, frame);
  warp.blocked |= some;
  lanes &= ~some;
  regroups = true;
}

void Group::poll(const Op& op)
{
  constexpr u64 polls_per_rest = 8;
  if (warp.changes_seen != machine.changes)
    warp.polls = 0;
  warp.changes_seen = machine.changes;
  if (++warp.polls % polls_per_rest == 0)
    rest(op);
}

void Group::rest(const Op& op)
{
  Lanes circling = 0;
  for_lanes(active, [&](unsigned lane) { circling |= is_circling(*this, lane, op) ? lane_bit(lane) : 0; });
  warp.circling |= circling;
  block(circling, op, next);
  resting |= active;
  regroups = true;
}

void join_meeting(Group& group, const Op& op)
{
  Warp& warp = group.warp;
  const u64* masks = group.row(op.operands.back());
  group.each(
      [&](unsigned lane)
      {
        warp.partners[lane] = static_cast<Lanes>(masks[lane]);
        warp.waits_at[lane] = &op;
        warp.frame[lane] = group.frame;
        if ((masks[lane] & lane_bit(lane)) == 0)
          fault(error::illegal_instruction, "the member mask leaves out the thread itself", lane);
      });
  const Lanes blocked_before = warp.blocked;
  warp.meeting |= group.active;
  warp.blocked |= group.active;
  hold_meetings(group.machine, warp);
  group.block(group.active & warp.blocked, op, group.next);
  group.regroups |= warp.blocked != blocked_before;
}

void hold_meetings(Machine& machine, Warp& warp)
{
  for (Lanes unseen = warp.meeting; unseen != 0; unseen &= warp.meeting & (unseen - 1))
  {
    const unsigned leader = first_lane(unseen);
    const Lanes lanes = warp.partners[leader] & warp.alive;
    if (!have_met(warp, lanes, leader))
      continue;
    warp.meeting &= ~lanes;
    warp.blocked &= ~lanes;
    ++machine.changes;
    warp.waits_at[leader]->meet({machine, warp, lanes, warp.waits_at[leader]->form});
  }
}
} // namespace emulator
