// Compares asynchronous copies, stores and reductions with the models. One thread issues the transfer. Afterwards
// every byte of every block's destination buffer must be as the model says, and every barrier must have counted
// exactly the bytes meant for it.
// Needs `LAUNCH: grid=4 cluster=4 block=128 shared=25600 scratch=8448`, or a cluster of 8.
#ifndef CCCL_CONFORM_GPU_ASYNC_TRANSFERS_H
#define CCCL_CONFORM_GPU_ASYNC_TRANSFERS_H

#include "../../models/reduction.h"
#include "../../models/tensor.h"
#include "barriers.h"
#include "raw_copies.h"

namespace test
{
constexpr uint32_t buffer_words = 1024;

struct alignas(128) TensorMap
{
  uint64_t words[16];
};

struct SharedBuffers
{
  uint64_t source[buffer_words];
  uint64_t destination[buffer_words];
  uint64_t expected[buffer_words];
  TensorMap map;
  uint64_t barrier;
};

struct GlobalBuffers
{
  uint64_t data[buffer_words];
  TensorMap maps[2];
};

enum class Route
{
  global_to_shared,
  global_to_cluster,
  multicast,
  shared_to_cluster,
  shared_to_global
};

// The arguments for a wrapper.
struct Transfer
{
  void* to;
  void* from;
  uint32_t bytes;
  uint64_t* barrier;
  uint16_t blocks;
  const void* map;
  uint32_t rank;
  int32_t coordinates[model::max_rank];

  template <unsigned Rank>
  using Corner = int32_t[Rank];

  template <unsigned Rank>
  TEST_DEVICE const Corner<Rank>& corner() const
  {
    return *reinterpret_cast<const Corner<Rank>*>(coordinates);
  }
};

struct TransferForm
{
  const char* text;
  Route route;
  void (*call)(const Transfer&);
  model::Operation operation = model::Operation::copy;
  model::ElementType type = model::unsigned_type(8);
  Text operand_type = {"", 0};
  uint32_t indeterminate_first = 0; // bytes at each end of the destination
  uint32_t indeterminate_last = 0;

  TEST_DEVICE bool loads() const { return route != Route::shared_to_cluster && route != Route::shared_to_global; }
};

// A tile in the issuer's or the receivers' shared memory, and a tensor at the other end. A plain range of bytes is a
// tensor of rank 1.
struct Trial
{
  model::Tensor tensor;
  int32_t corner[model::max_rank] = {};
  uint32_t tile_offset = 1024;
  const void* map = nullptr;
  uint32_t issuer = 1;
  uint32_t receivers = 1U << 1; // one bit per block

  TEST_DEVICE bool issues() const { return blockIdx.x == issuer; }
  TEST_DEVICE bool receives() const { return (receivers >> blockIdx.x) % 2 != 0; }
  TEST_DEVICE TEST_NOINLINE uint32_t elements() const { return tensor.tile_elements(); }
  TEST_DEVICE uint32_t bytes() const { return elements() * tensor.element_bytes; }
  TEST_DEVICE TEST_NOINLINE model::TileElement locate(uint32_t index) const
  {
    return model::locate(tensor, corner, index);
  }
};

constexpr uint32_t trials_per_form = 4;

// Chooses the blocks of a form's `index`th trial.
TEST_DEVICE inline void place(Trial& trial, Route route, uint32_t index)
{
  const uint32_t issuers[trials_per_form] = {1, 3, 0, 2};
  const uint32_t peers[trials_per_form] = {2, 0, 3, 1};
  const uint32_t masks[trials_per_form] = {0xff, 0x55, 0x81, 0x2a};
  trial.issuer = issuers[index];
  if (route == Route::multicast)
    trial.receivers = masks[index] % (1U << gridDim.x);
  else if (route == Route::shared_to_cluster || (route == Route::global_to_cluster && index != 0))
    trial.receivers = 1U << peers[index];
  else
    trial.receivers = 1U << trial.issuer;
}

// Where this block's bytes come from and go to in one trial.
struct Ends
{
  uint64_t* source;
  uint64_t* destination;
  uint32_t source_offset;
  uint32_t destination_offset;

  TEST_DEVICE Ends(const TransferForm& form, const Trial& trial)
  {
    auto& shared = shared_memory<SharedBuffers>();
    uint64_t* global = scratch<GlobalBuffers>()->data;
    source = form.loads() ? global : shared.source;
    destination = form.route == Route::shared_to_global && trial.issues() ? global : shared.destination;
    source_offset = form.loads() ? trial.tensor.offset : trial.tile_offset;
    destination_offset = form.loads() ? trial.tile_offset : trial.tensor.offset;
  }
};

TEST_DEVICE inline unsigned char* byte_at(uint64_t* buffer, uint32_t offset)
{
  return reinterpret_cast<unsigned char*>(buffer) + offset;
}

TEST_DEVICE TEST_NOINLINE inline void put_element(uint64_t* buffer, uint32_t offset, uint32_t bytes, uint64_t bits)
{
#pragma unroll 1
  for (uint32_t index = 0; index != bytes; ++index)
    *byte_at(buffer, offset + index) = static_cast<unsigned char>(bits >> (8 * index));
}

// Cheaper than a stream of Random, since the emulator makes millions of these.
TEST_DEVICE TEST_NOINLINE inline uint64_t noise(uint32_t stream, uint32_t position)
{
  return Random::mix((seed() + (uint64_t{stream} << 32) + position) * 0x9e3779b97f4a7c15);
}

// Cheaper still. No two words are the same.
TEST_DEVICE TEST_NOINLINE inline void fill_with_noise(uint64_t* buffer, uint32_t stream)
{
  const uint64_t first = noise(stream, 0);
#pragma unroll 1
  for (uint32_t word = threadIdx.x; word < buffer_words; word += blockDim.x)
    buffer[word] = first + word * 0x9e3779b97f4a7c15;
}

// Noise everywhere, operands where the transfer reads and writes, and the model's result in `expected`.
TEST_DEVICE TEST_NOINLINE inline void fill_buffers(const TransferForm& form, const Trial& trial, const Ends& ends)
{
  uint64_t* expected = shared_memory<SharedBuffers>().expected;
  fill_with_noise(ends.destination, 16 + blockIdx.x);
  fill_with_noise(expected, 16 + blockIdx.x);
  if (trial.issues())
    fill_with_noise(ends.source, 8);
  __syncthreads();

  const uint32_t size = trial.tensor.element_bytes;
  const uint32_t elements = trial.issues() || trial.receives() ? trial.elements() : 0;
#pragma unroll 1
  for (uint32_t index = threadIdx.x; index < elements; index += blockDim.x)
  {
    const model::TileElement element = trial.locate(index);
    const uint32_t in_tile = trial.tile_offset + element.in_tile;
    const uint32_t to = form.loads() ? in_tile : element.in_tensor;
    if (!element.inside)
    {
      if (form.loads() && trial.receives())
        put_element(expected, to, size, 0);
      continue;
    }
    const uint32_t key = element.in_tensor / size;
    const auto operands = model::reduction_operands(form.type, key, noise(trial.issuer, key), noise(9, key));
    if (trial.issues())
      put_element(ends.source, form.loads() ? element.in_tensor : in_tile, size, operands.source);
    if (!trial.receives())
      continue;
    if (form.operation != model::Operation::copy)
      put_element(ends.destination, to, size, operands.old);
    put_element(expected, to, size, model::reduce(form.operation, form.type, operands.old, operands.source));
  }
}

// The ISA does not say which NaN fills a tile, so whichever one arrived is expected. A number is not.
TEST_DEVICE inline void expect_nan_fill(const TransferForm& form, const Trial& trial, const Ends& ends)
{
  const uint32_t elements = trial.elements();
#pragma unroll 1
  for (uint32_t index = threadIdx.x; index < elements; index += blockDim.x)
  {
    const model::TileElement element = trial.locate(index);
    const uint32_t offset = trial.tile_offset + element.in_tile;
    const uint64_t seen = (ends.destination[offset / 8] >> (offset % 8 * 8)) & form.type.all_bits();
    if (!element.inside)
      put_element(shared_memory<SharedBuffers>().expected, offset, form.type.bytes,
                  form.type.is_nan(seen) ? seen : form.type.all_bits());
  }
  __syncthreads();
}

TEST_DEVICE inline void expect_any_edges(const TransferForm& form, const Trial& trial, const Ends& ends)
{
  const uint32_t edge_bytes = form.indeterminate_first + form.indeterminate_last;
  if (threadIdx.x < edge_bytes)
  {
    const uint32_t skipped = threadIdx.x < form.indeterminate_first ? 0 : trial.bytes() - edge_bytes;
    const uint32_t offset = ends.destination_offset + skipped + threadIdx.x;
    *byte_at(shared_memory<SharedBuffers>().expected, offset) = *byte_at(ends.destination, offset);
  }
  __syncthreads();
}

TEST_DEVICE inline void issue(const TransferForm& form, const Trial& trial, const Ends& ends)
{
  Transfer transfer = {byte_at(ends.destination, ends.destination_offset),
                       byte_at(ends.source, ends.source_offset),
                       trial.bytes(),
                       &shared_memory<SharedBuffers>().barrier,
                       static_cast<uint16_t>(trial.receivers),
                       trial.map,
                       trial.tensor.rank,
                       {trial.corner[0], trial.corner[1], trial.corner[2], trial.corner[3], trial.corner[4]}};
  if (form.route == Route::global_to_cluster || form.route == Route::shared_to_cluster)
  {
    const uint32_t receiver = __ffs(static_cast<int>(trial.receivers)) - 1;
    transfer.to = raw::in_block(transfer.to, receiver);
    transfer.barrier = raw::in_block(transfer.barrier, receiver);
  }
  raw::fence_async_proxy();
  form.call(transfer);
  if (form.route == Route::shared_to_global)
  {
    raw::commit_group();
    raw::wait_for_groups();
  }
}

TEST_DEVICE TEST_NOINLINE inline void check_word(const TransferForm& form, const Trial& trial, uint32_t word,
                                                 uint64_t seen, uint64_t expected)
{
  CHECK(seen == expected, form.text, form.operand_type.size != 0 ? " for " : "", form.operand_type, ": word ", word,
        " in block ", blockIdx.x, " is ", hex(seen), ", not ", hex(expected), "; rank ", trial.tensor.rank);
}

TEST_DEVICE TEST_NOINLINE inline void run_trial(const TransferForm& form, const Trial& trial)
{
  auto& shared = shared_memory<SharedBuffers>();
  const Ends ends(form, trial);
  const bool leads = threadIdx.x == 0;
  const bool counts_bytes = leads && trial.receives() && form.route != Route::shared_to_global;
  model::Mbarrier barrier(1);

  fill_buffers(form, trial, ends);
  if (leads)
    raw::init(&shared.barrier, 1);
  if (counts_bytes)
  {
    raw::expect_tx(&shared.barrier, trial.bytes());
    raw::arrive(&shared.barrier);
  }
  raw::fence_async_proxy();
  raw::cluster_sync();

  if (leads && trial.issues())
    issue(form, trial, ends);
  if (counts_bytes)
  {
    CHECK(raw::completes(&shared.barrier, 0), form.text, ": the barrier of block ", blockIdx.x, " never counted ",
          trial.bytes(), " bytes");
    barrier.arrive(1);
  }
  raw::cluster_sync();

  if (trial.tensor.fills_with_nan && trial.receives())
    expect_nan_fill(form, trial, ends);
  if (trial.receives())
    expect_any_edges(form, trial, ends);
#pragma unroll 1
  for (uint32_t word = threadIdx.x; word < buffer_words; word += blockDim.x)
    if (word == 0 || ends.destination[word] != shared.expected[word])
      check_word(form, trial, word, ends.destination[word], shared.expected[word]);
  raw::cluster_sync();
  if (leads)
    check_contents(&shared.barrier, barrier, {form.text, trial.bytes()});
}

// Ranges from the least size to nearly a whole buffer, at addresses that are aligned to no more than they must be.
TEST_DEVICE TEST_NOINLINE inline void check_transfer(TransferForm form)
{
  const uint32_t sizes[trials_per_form] = {16, 7696, 48, 272};
  const uint32_t tensor_offsets[trials_per_form] = {4112, 256, 16, 1056};
  const uint32_t tile_offsets[trials_per_form] = {48, 128, 7952, 528};
#pragma unroll 1
  for (uint32_t index = 0; index != trials_per_form; ++index)
  {
    Trial trial;
    trial.tensor.element_bytes = form.type.bytes;
    trial.tensor.rank = 1;
    trial.tensor.offset = tensor_offsets[index];
    trial.tensor.dims[0] = trial.tensor.box[0] = sizes[index] / form.type.bytes;
    trial.tile_offset = tile_offsets[index];
    place(trial, form.route, index);
    run_trial(form, trial);
  }
}
} // namespace test

// A TransferForm. The statements take their arguments from `t`, a Transfer.
#define TRANSFER(route, ...)                                                                                           \
  (::test::TransferForm{#__VA_ARGS__, ::test::Route::route, [](const ::test::Transfer& t) { __VA_ARGS__; }})

#endif
