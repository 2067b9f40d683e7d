// Asynchronous copies, stores and reductions that are under way. Each lands only when something depends on it.
#ifndef CCCL_CONFORM_EMULATOR_TRANSFERS_H
#define CCCL_CONFORM_EMULATOR_TRANSFERS_H

#include "../ptx/code.h"
#include "reductions.h"

namespace emulator
{
struct Cluster;
struct Thread;

struct Transfer
{
  struct Piece
  {
    u8* to;
    const u8* from; // null to keep what `data` has
    u32 bytes;
  };

  enum Completion : u8
  {
    plain_group, // cp.async
    bulk_group,
    counts_bytes, // on an mbarrier
    arrives       // on an mbarrier, after the thread's earlier cp.async
  };

  Completion completion = counts_bytes;
  u8* barrier = nullptr;
  std::vector<Piece> pieces;
  std::vector<u8> data; // the pieces' bytes, end to end
  Reduction reduction = Reduction::exchange;
  Type type;
  Adder adder = Adder::global; // only global memory takes floats

  // Set when it starts.
  const Thread* issuer = nullptr;
  const Cluster* cluster = nullptr;
  u64 group = 0;

  // Returns its place in `data`, which is zero so far.
  u8* add(u8* to, const u8* from, u32 bytes);
};

class Transfers
{
public:
  bool empty() const { return pending_.empty(); }
  void start(Group& group, unsigned lane, Transfer&& transfer);

  // Each of these says whether anything landed.
  bool land_all();
  bool land_from(const Cluster& cluster);
  bool land_on(const u8* barrier);
  // All of the thread's groups before that one.
  bool land_groups(const Thread& thread, Transfer::Completion kind, u64 end);

  // They have read their sources, and still have to write.
  void read_groups(const Thread& thread, u64 end);

private:
  template <class Condition>
  bool land_if(Condition is_due);

  std::vector<Transfer> pending_;
  size_t bytes_ = 0;
};

// Starts a transfer to shared memory, whose bytes are counted by an mbarrier of the same block.
void start_counted(Group& group, unsigned lane, Transfer&& transfer, u64 destination, u64 barrier);
} // namespace emulator

#endif
