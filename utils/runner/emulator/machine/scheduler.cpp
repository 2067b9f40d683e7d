// Runs a grid: starts clusters as others end, and gives their warps turns in an order that follows the seed.
#include "../ptx/decoder.h"
#include "machine.h"
#include "../ptx/module.h"

namespace emulator
{
namespace
{
// This many threads always run side by side. More start only if those seem to wait for them.
constexpr u64 usual_threads = 1024;
constexpr u64 most_threads = 32768;
// In rounds, in each of which every warp has a turn. One in which all of them only wait counts for more.
constexpr u64 patience = 4096;
constexpr u64 idle_weight = 16;

class Scheduler
{
public:
  Scheduler(Machine& machine, Function& kernel)
      : machine_(machine), kernel_(kernel), shape_(machine.shape), total_(shape_.clusters().count())
  {
  }

  void run()
  {
    u64 without_news = 0;
    u64 in_flight = 0;
    while (started_ != total_ || running_ != 0)
    {
      while (resident_threads() < usual_threads && start_cluster())
        without_news = 0;
      collect_ready_warps();
      if (ready_.empty())
      {
        if (!land_everything() && !start_cluster())
          report_deadlock();
        continue;
      }
      const u64 waited = run_round() ? 1 : idle_weight;
      retire_clusters();

      in_flight = machine_.transfers.empty() ? 0 : in_flight + waited;
      if (in_flight > patience)
        land_everything();
      without_news += waited;
      if (without_news > patience)
        start_cluster();
    }
  }

private:
  u64 resident_threads() const { return running_ * shape_.cluster.count() * shape_.block.count(); }

  bool land_everything()
  {
    const bool landed = machine_.transfers.land_all();
    machine_.changes += landed ? 1 : 0;
    return landed;
  }

  void lay_out_shared_memory(Block& block)
  {
    block.shared.resize(addresses::dynamic_shared_slot + 1);
    const auto add = [&](u64 slot, std::string_view name, u64 start, u64 bytes)
    {
      machine_.memory.reserve(bytes);
      block.shared.resize(std::max<size_t>(block.shared.size(), slot + 1));
      block.shared[slot] = {name, Space::shared, start, std::vector<u8>(bytes)};
    };
    add(addresses::dynamic_shared_slot, "the dynamic shared memory", addresses::dynamic_shared_start,
        shape_.shared_bytes);
    for (const Variable& variable : machine_.module.variables())
      if (variable.space == Space::shared && !variable.is_external)
        add(variable.slot, variable.name, variable.start, variable.bytes);
  }

  // One that has ended, if there is any, since its memory is allocated already.
  Cluster& spare_cluster()
  {
    for (Cluster& cluster : clusters_)
      if (!cluster.is_running)
        return cluster;
    Cluster& cluster = clusters_.emplace_back();
    cluster.blocks.resize(shape_.cluster.count());
    for (Block& block : cluster.blocks)
    {
      block.warps.resize((shape_.block.count() + warp_size - 1) / warp_size);
      lay_out_shared_memory(block);
    }
    return cluster;
  }

  void start_warp(Block& block, unsigned number)
  {
    Warp& warp = block.warps[number];
    Warp fresh;
    fresh.registers.swap(warp.registers);
    fresh.threads.swap(warp.threads);
    warp = std::move(fresh);
    warp.block = &block;
    warp.number = number;
    warp.width = static_cast<unsigned>(std::min<u64>(warp_size, shape_.block.count() - (number * warp_size)));
    warp.alive = static_cast<Lanes>(low_bits(warp.width));
    warp.register_limit = kernel_.register_limit;
    warp.threads.resize(warp.width);
    for (Thread& thread : warp.threads)
    {
      thread.calls.clear();
      thread.locals.clear();
      thread.has_waited = false;
    }
    enter(machine_, warp, warp.alive, kernel_, 0);
    for (const Op*& next : warp.next)
      next = kernel_.ops.data();
  }

  bool start_cluster()
  {
    if (started_ == total_ || resident_threads() >= most_threads)
      return false;
    Cluster& cluster = spare_cluster();
    cluster.number = started_++;
    cluster.is_running = true;
    ++running_;
    ++machine_.changes;
    const Dimensions corner = shape_.clusters().at(cluster.number);
    for (u64 rank = 0; rank != cluster.blocks.size(); ++rank)
    {
      Block& block = cluster.blocks[rank];
      block.cluster = &cluster;
      block.rank = rank;
      block.index = shape_.cluster.at(rank);
      for (int axis = 0; axis != 3; ++axis)
        block.index.axes[axis] += corner.axes[axis] * shape_.cluster.axes[axis];
      block.live_warps = static_cast<unsigned>(block.warps.size());
      block.spare_registers = 0;
      for (BlockBarrier& barrier : block.barriers)
        barrier = {};
      for (Object& object : block.shared)
        object.bytes.assign(object.bytes.size(), machine_.is_lenient ? 0 : unwritten_byte);
      for (unsigned number = 0; number != block.warps.size(); ++number)
        start_warp(block, number);
    }
    return true;
  }

  void retire_clusters()
  {
    for (Cluster& cluster : clusters_)
    {
      bool has_ended = cluster.is_running;
      for (const Block& block : cluster.blocks)
        has_ended = has_ended && block.live_warps == 0;
      if (!has_ended)
        continue;
      machine_.transfers.land_from(cluster);
      cluster.is_running = false;
      --running_;
      ++machine_.changes;
    }
  }

  template <class Visit>
  void for_warps(Visit visit)
  {
    for (Cluster& cluster : clusters_)
      for (Block& block : cluster.blocks)
        for (Warp& warp : block.warps)
          visit(warp);
  }

  void collect_ready_warps()
  {
    const bool has_changed = changes_seen_ != machine_.changes;
    changes_seen_ = machine_.changes;
    ready_.clear();
    for_warps(
        [&](Warp& warp)
        {
          if (has_changed)
          {
            warp.blocked &= ~warp.circling;
            warp.circling = 0;
          }
          if (warp.ready() == 0)
            return;
          ready_.push_back(&warp);
          std::swap(ready_.back(), ready_[machine_.random() % ready_.size()]);
        });
  }

  // False if every warp only waited.
  bool run_round()
  {
    bool worked = false;
    for (Warp* warp : ready_)
    {
      // Long turns are fast, and short ones find races.
      const u64 choice = machine_.random();
      const u64 steps = 1 + ((choice >> 8) % (choice % 4 == 0 ? 16 : 4096));
      worked = take_turn(machine_, *warp, steps) || worked;
      if (machine_.executed > machine_.budget && warp->alive != 0)
      {
        const unsigned lane = first_lane(warp->ready() != 0 ? warp->ready() : warp->alive);
        stop_at(Ending::budget, "the kernel had not ended after " + decimal(machine_.executed) + " instructions", *warp,
                lane);
      }
      if (machine_.executed > machine_.budget && started_ != total_)
        throw Stop(Ending::budget, "the grid had not ended after " + decimal(machine_.executed) + " instructions");
    }
    return worked;
  }

  [[noreturn]] void stop_at(Ending ending, const std::string& explanation, const Warp& warp, unsigned lane) const
  {
    Stop stop(ending, explanation, "", lane);
    attribute(stop, machine_, warp, lane,
              (warp.blocked & lane_bit(lane)) != 0 ? *warp.waits_at[lane] : *warp.next[lane]);
    throw Stop(stop);
  }

  // A thread that polls is the more likely cause, as others tend to wait for it at a barrier.
  [[noreturn]] void report_deadlock()
  {
    const Warp* blamed = nullptr;
    u64 threads = 0;
    for_warps(
        [&](const Warp& warp)
        {
          threads += __builtin_popcount(warp.alive);
          if (warp.alive != 0 && (blamed == nullptr || (blamed->circling == 0 && warp.circling != 0)))
            blamed = &warp;
        });
    if (started_ != total_ || blamed == nullptr)
      unknown("a grid in which more than " + decimal(most_threads) + " threads have to run at once");
    stop_at(Ending::deadlock,
            (threads == 1 ? "the last thread waits" : "all " + decimal(threads) + " remaining threads wait") +
                " for something that cannot happen",
            *blamed, first_lane(blamed->circling != 0 ? blamed->circling : blamed->alive));
  }

  Machine& machine_;
  Function& kernel_;
  const Shape& shape_;
  const u64 total_;
  u64 started_ = 0;
  u64 running_ = 0;
  u64 changes_seen_ = 0;
  std::deque<Cluster> clusters_;
  std::vector<Warp*> ready_;
};
} // namespace

Dimensions Dimensions::at(u64 number) const
{
  return {{static_cast<u32>(number % axes[0]), static_cast<u32>(number / axes[0] % axes[1]),
           static_cast<u32>(number / axes[0] / axes[1])}};
}

Dimensions Shape::clusters() const
{
  return {{grid.axes[0] / cluster.axes[0], grid.axes[1] / cluster.axes[1], grid.axes[2] / cluster.axes[2]}};
}

u64 Machine::random()
{
  random_state = (random_state * 6364136223846793005) + 1442695040888963407;
  return random_state >> 32;
}

void launch(Machine& machine, Function& kernel)
{
  decode(machine.module, kernel);
  ++machine.launches;
  machine.acquired_maps.clear();
  Scheduler(machine, kernel).run();
  machine.memory.reconcile_aliases();
}
} // namespace emulator
