// The state of a running grid: threads, warps, blocks and clusters.
#ifndef CCCL_CONFORM_EMULATOR_MACHINE_H
#define CCCL_CONFORM_EMULATOR_MACHINE_H

#include "../ptx/code.h"
#include "memory.h"
#include "tensor_map.h"
#include "transfers.h"

namespace emulator
{
class Module;
struct Block;
struct Machine;

struct Dimensions
{
  u32 axes[3] = {1, 1, 1};

  u64 count() const { return u64{axes[0]} * axes[1] * axes[2]; }
  // The coordinates of the element with that number.
  Dimensions at(u64 number) const;
};

struct Shape
{
  Dimensions grid;
  Dimensions block;
  Dimensions cluster;
  bool has_clusters = false;
  u64 shared_bytes = 0;

  // The grid, counted in clusters.
  Dimensions clusters() const;
};

struct StackObject
{
  u32 at; // in the thread's stack
  u32 start;
  u32 bytes;
};

struct Thread
{
  std::vector<const Op*> calls;
  std::vector<StackObject> locals; // by slot, from 1
  std::vector<u8> stack;
  u64 bulk_groups = 0; // committed so far
  u64 plain_groups = 0;
  bool has_waited = false; // whether its last wait on an mbarrier was in vain

  // To tell whether it goes round in a circle.
  u64 changes_seen = 0;
  u64 rests = 0;
  u64 fingerprint = 0;

  u32 stack_bytes() const { return locals.empty() ? 0 : locals.back().at + locals.back().bytes; }
  u64& groups(Transfer::Completion kind) { return kind == Transfer::bulk_group ? bulk_groups : plain_groups; }
};

struct Warp
{
  Block* block = nullptr;
  unsigned number = 0;
  unsigned width = 0; // of its rows
  // Frame upon frame of rows. Each lane keeps to its own column, so lanes can be in different functions.
  std::vector<u64> registers;
  std::vector<Thread> threads;

  // Where each lane is, unless it is in the running group.
  const Op* next[warp_size] = {};
  u32 frame[warp_size] = {};
  // The instruction at which a lane waits, and the lanes that it waits for there.
  const Op* waits_at[warp_size] = {};
  Lanes partners[warp_size] = {};

  Lanes alive = 0;
  Lanes blocked = 0;
  Lanes meeting = 0;  // blocked until other lanes come to the same kind of instruction
  Lanes circling = 0; // blocked until memory changes, as they would poll for ever
  Lanes neglected = 0;
  Lanes carry = 0;
  Lanes cluster_arrived = 0;
  Lanes cluster_passed = 0; // their phase is complete, and they have not waited for it yet
  Lanes cluster_waiting = 0;
  u64 turns = 0;
  u64 polls = 0; // since memory last changed
  u64 changes_seen = 0;
  u64 register_limit = 0;
  u64 registers_wanted = 0;

  Lanes ready() const { return alive & ~blocked; }
  u64& at(unsigned lane, const Operand& operand)
  {
    return operand.constant != nullptr ? *operand.constant
                                       : registers[(size_t{frame[lane] + operand.row} * width) + lane];
  }
};

struct BlockBarrier
{
  u32 arrived = 0; // warps, one bit each
  u32 waiting = 0;
  u32 arrivals = 0;
  u32 expected = 0; // 0 for all that are alive
  u32 voters = 0;   // for bar.red
  u32 votes = 0;
};

struct Block
{
  static constexpr unsigned barrier_count = 16;

  Cluster* cluster = nullptr;
  u64 rank = 0;
  Dimensions index;
  std::vector<Warp> warps;
  std::vector<Object> shared; // by slot
  unsigned live_warps = 0;
  BlockBarrier barriers[barrier_count];
  u64 spare_registers = 0;
};

// A grid without clusters has one block in each.
struct Cluster
{
  u64 number = 0;
  bool is_running = false;
  std::vector<Block> blocks;
};

struct Machine
{
  explicit Machine(Module& module) : module(module) {}

  Module& module;
  Memory memory;
  Transfers transfers;
  std::vector<AcquiredMap> acquired_maps;
  Shape shape;
  u64 launches = 0;
  u64 random_state = 0;
  u64 budget = 0;
  u64 executed = 0;
  u64 delay = 0; // what the clock is ahead of `executed`
  u64 printed = 0;
  bool is_lenient = false; // it lets pass what a GPU does, where libcu++'s own tests rely on that
  u64 changes = 0;         // grows whenever something happens that another thread could notice

  u64 random();
  // Takes from the budget for work that is more than an instruction's.
  void charge(u64 instructions) { budget -= std::min(budget, instructions); }
};

// Lanes of one warp that are at the same instruction in the same frame, and run together.
struct Group
{
  Machine& machine;
  Warp& warp;
  Lanes lanes = 0;
  Lanes active = 0; // those whose guard holds
  const Op* next = nullptr;
  u32 frame = 0;
  u64* rows = nullptr;
  bool regroups = false; // whether the warp has to choose again who runs
  Lanes resting = 0;     // for the rest of the warp's turn

  u64* row(const Operand& operand) const
  {
    return operand.constant != nullptr ? operand.constant : rows + (size_t{operand.row} * warp.width);
  }
  u64& at(unsigned lane, const Operand& operand) const { return row(operand)[lane]; }
  u32 word(unsigned lane, const Operand& operand) const { return static_cast<u32>(at(lane, operand)); }
  bool holds(unsigned lane, const Operand& predicate) const
  {
    return (at(lane, predicate) ^ predicate.offset) % 2 != 0;
  }
  u64 address(unsigned lane, const Operand& operand) const
  {
    return (at(lane, operand) + operand.offset) & operand.mask;
  }

  // Visits the active lanes. This has a loop for whole warps, which for_lanes saves the compiler.
  template <class Visit>
  void each(Visit visit) const
  {
    if (active == all_lanes)
      for (unsigned lane = 0; lane != warp_size; ++lane)
        visit(lane);
    else
      for_lanes(active, visit);
  }

  // Sends some of its lanes to an instruction in a frame. Unless that is all of them, they leave the group.
  void send(Lanes some, const Op* to, u32 to_frame);
  // They leave the group until something unblocks them, and then go on at `to`.
  void block(Lanes some, const Op& at, const Op* to);
  // The active lanes have read something that they may be waiting for.
  void poll(const Op& op);
  // The active lanes let all others run first.
  void rest(const Op& op);
};

// Lanes that have all come to an instruction such as shfl.sync, though perhaps not to the same copy of it.
struct Meeting
{
  Machine& machine;
  Warp& warp;
  Lanes lanes;
  const Form& form;

  u64& at(unsigned lane, size_t operand) const { return warp.at(lane, warp.waits_at[lane]->operands[operand]); }
  u32 word(unsigned lane, size_t operand) const { return static_cast<u32>(at(lane, operand)); }
  u64 address(unsigned lane, size_t index) const
  {
    const Operand& operand = warp.waits_at[lane]->operands[index];
    return (warp.at(lane, operand) + operand.offset) & operand.mask;
  }
  bool holds(unsigned lane, size_t operand) const
  {
    return (at(lane, operand) ^ warp.waits_at[lane]->operands[operand].offset) % 2 != 0;
  }
};

// Runs one launch to its end, or throws a Stop.
void launch(Machine& machine, Function& kernel);
// Runs up to that many of the warp's instructions. False if it only waited.
bool take_turn(Machine& machine, Warp& warp, u64 steps);
// Makes a frame of a decoded function for the lanes, whose arguments are `arguments` in the frame `caller`.
void enter(Machine& machine, Warp& warp, Lanes lanes, Function& function, u32 frame, u32 caller = 0,
           const Operand* arguments = nullptr);
void copy_rows(Warp& warp, Lanes lanes, u32 to_frame, const Operand& to, u32 from_frame, const Operand& from);

// The handler of every instruction that has `meet`. Its last operand is the member mask.
void join_meeting(Group& group, const Op& op);
void hold_meetings(Machine& machine, Warp& warp);
// Barriers do not wait for threads that have exited.
void review_barriers(Block& block);

// The handler for a call of a function that the driver provides; null for any other.
Handler library_function(const Op& call);

// Says which thread stopped at which instruction, and where that is in the source.
void attribute(Stop& stop, const Machine& machine, const Warp& warp, unsigned lane, const Op& op);
std::string thread_name(const Shape& shape, const Warp& warp, unsigned lane);
} // namespace emulator

#endif
