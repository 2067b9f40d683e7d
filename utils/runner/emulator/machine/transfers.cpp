#include "transfers.h"

#include "access.h"
#include "mbarrier.h"

namespace emulator
{
namespace
{
void read_sources(Transfer& transfer)
{
  u8* data = transfer.data.data();
  for (Transfer::Piece& piece : transfer.pieces)
  {
    if (piece.from != nullptr)
      std::memcpy(data, piece.from, piece.bytes);
    piece.from = nullptr;
    data += piece.bytes;
  }
}

void write_piece(const Transfer& transfer, const Transfer::Piece& piece, const u8* data)
{
  if (transfer.reduction == Reduction::exchange)
  {
    std::memcpy(piece.to, data, piece.bytes);
    return;
  }
  const unsigned size = transfer.type.bytes();
  for (u32 at = 0; at + size <= piece.bytes; at += size)
    write_bytes(piece.to + at, size,
                reduce(transfer.reduction, transfer.type, transfer.adder, read_bytes(piece.to + at, size),
                       read_bytes(data + at, size)));
}

void land(Transfer& transfer)
{
  read_sources(transfer);
  const u8* data = transfer.data.data();
  for (const Transfer::Piece& piece : transfer.pieces)
  {
    write_piece(transfer, piece, data);
    data += piece.bytes;
  }
  if (transfer.barrier == nullptr)
    return;
  Mbarrier barrier = Mbarrier::read(transfer.barrier);
  barrier.bytes -= static_cast<i64>(transfer.data.size());
  barrier.pending -= transfer.completion == Transfer::arrives ? 1 : 0;
  barrier.write(transfer.barrier);
}

size_t footprint(const Transfer& transfer)
{
  return sizeof transfer + transfer.data.size() + (transfer.pieces.size() * sizeof(Transfer::Piece));
}
} // namespace

u8* Transfer::add(u8* to, const u8* from, u32 bytes)
{
  if (bytes != 0)
    pieces.push_back({to, from, bytes});
  data.resize(data.size() + bytes);
  return data.data() + (data.size() - bytes);
}

void Transfers::start(Group& group, unsigned lane, Transfer&& transfer)
{
  constexpr size_t most_bytes = 16 << 20;
  if (bytes_ > most_bytes)
    land_all();
  Thread& thread = group.warp.threads[lane];
  transfer.issuer = &thread;
  transfer.cluster = group.warp.block->cluster;
  transfer.group = thread.groups(transfer.completion);
  bytes_ += footprint(transfer);
  group.machine.charge(footprint(transfer) / 16);
  ++group.machine.changes;
  pending_.push_back(std::move(transfer));
}

template <class Condition>
bool Transfers::land_if(Condition is_due)
{
  const size_t count = pending_.size();
  size_t kept = 0;
  for (size_t index = 0; index != count; ++index)
    if (is_due(pending_[index]))
    {
      land(pending_[index]);
      bytes_ -= footprint(pending_[index]);
    }
    else if (kept++ != index)
      pending_[kept - 1] = std::move(pending_[index]);
  pending_.resize(kept);
  return kept != count;
}

bool Transfers::land_all()
{
  return land_if([](const Transfer&) { return true; });
}

bool Transfers::land_from(const Cluster& cluster)
{
  return land_if([&](const Transfer& transfer) { return transfer.cluster == &cluster; });
}

bool Transfers::land_on(const u8* barrier)
{
  // An arrival brings the earlier copies of its thread with it.
  std::vector<const Transfer*> arrivals;
  for (const Transfer& transfer : pending_)
    if (transfer.barrier == barrier && transfer.completion == Transfer::arrives)
      arrivals.push_back(&transfer);
  return land_if(
      [&](const Transfer& transfer)
      {
        if (transfer.completion == Transfer::plain_group)
          for (const Transfer* arrival : arrivals)
            if (arrival > &transfer && arrival->issuer == transfer.issuer)
              return true;
        return transfer.barrier == barrier;
      });
}

bool Transfers::land_groups(const Thread& thread, Transfer::Completion kind, u64 end)
{
  return land_if([&](const Transfer& transfer)
                 { return transfer.issuer == &thread && transfer.completion == kind && transfer.group < end; });
}

void Transfers::read_groups(const Thread& thread, u64 end)
{
  for (Transfer& transfer : pending_)
    if (transfer.issuer == &thread && transfer.completion == Transfer::bulk_group && transfer.group < end)
      read_sources(transfer);
}

void start_counted(Group& group, unsigned lane, Transfer&& transfer, u64 destination, u64 barrier)
{
  transfer.completion = Transfer::counts_bytes;
  transfer.barrier = locate_slowly(group, lane, Space::cluster, barrier, sizeof(u64), sizeof(u64), Access::write);
  Mbarrier::read(transfer.barrier, lane);
  if (addresses::rank_of(destination) != addresses::rank_of(barrier))
    fault(error::illegal_address, "the mbarrier is not in the same block as the destination", lane);
  group.machine.transfers.start(group, lane, std::move(transfer));
}
} // namespace emulator
