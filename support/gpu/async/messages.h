// Passes messages from one thread to another through a channel that the wrapper under test is part of.
// Needs `LAUNCH: block=64 scratch=4096`, and as many blocks as the distance takes.
#ifndef CCCL_CONFORM_GPU_ASYNC_MESSAGES_H
#define CCCL_CONFORM_GPU_ASYNC_MESSAGES_H

#include "raw.h"

namespace test
{
// The consumer is the first thread of block 0, and the producer is in the block with this number.
enum class Distance : uint32_t
{
  other_warp,
  next_block,
  block_after_next
};

// Each part has cache lines of its own. Counters only grow, so one call goes on where the last one stopped.
struct Mailbox
{
  static constexpr uint32_t words = 48;

  alignas(128) uint32_t payload[words];
  alignas(128) uint32_t flag;
  alignas(128) uint32_t wanted;
  alignas(128) uint32_t sent;
};

TEST_DEVICE inline bool is_consumer()
{
  return blockIdx.x == 0 && threadIdx.x == 0;
}

TEST_DEVICE inline bool is_producer(Distance distance)
{
  return blockIdx.x == static_cast<uint32_t>(distance) && threadIdx.x == 32;
}

TEST_DEVICE inline Mailbox& mailbox(Distance distance)
{
  return scratch<Mailbox>()[static_cast<uint32_t>(distance)];
}

// The payload is written and read with plain accesses, so only the channel orders them. The consumer's cache still
// holds the last message, which is what it sees if the channel does not acquire. There is an even number of rounds, so
// a barrier that starts with round 1 is always in a phase of the parity of `round - 1`.
template <class Send, class Receive>
TEST_DEVICE void pass_messages(const char* name, Distance distance, uint32_t* payload, Send send, Receive receive)
{
  constexpr uint32_t rounds = 32;
  Mailbox& box = mailbox(distance);
  const auto message = [](uint32_t round, uint32_t word) { return round * 1000 + word; };
#pragma unroll 1
  for (uint32_t left = rounds; left != 0 && is_producer(distance); --left)
  {
    const uint32_t round = ++box.sent;
    CHECK(raw::reaches(&box.wanted, round), name, ": the consumer stopped before round ", round);
#pragma unroll 1
    for (uint32_t word = 0; word != Mailbox::words; ++word)
      payload[word] = message(round, word);
    send(round);
  }
#pragma unroll 1
  for (uint32_t left = rounds; left != 0 && is_consumer(); --left)
  {
    const uint32_t round = box.wanted + 1;
    raw::store_release(&box.wanted, round);
    CHECK(receive(round), name, ": no message from block ", distance, " in round ", round);
#pragma unroll 1
    for (uint32_t word = 0; word != Mailbox::words; ++word)
      CHECK_EQ(payload[word], message(round, word), name, ": a stale message from block ", distance);
  }
}

using Fence = void (*)();

// `release` goes before a relaxed store of a flag, and `acquire` after a relaxed load has seen it.
TEST_DEVICE TEST_NOINLINE inline void check_fences(const char* name, Distance distance, Fence release, Fence acquire,
                                                   uint32_t* payload = nullptr)
{
  Mailbox& box = mailbox(distance);
  const auto send = [&](uint32_t round)
  {
    release();
    raw::store_relaxed(&box.flag, round);
  };
  const auto receive = [&](uint32_t round)
  {
    const bool arrived = eventually([&] { return raw::load_relaxed(&box.flag) == round; });
    acquire();
    return arrived;
  };
  pass_messages(name, distance, payload != nullptr ? payload : box.payload, send, receive);
}

// Two threads each store to one word, fence, and load the other's word: with fence.sc at least one sees the store.
TEST_DEVICE TEST_NOINLINE inline void check_total_order(const char* name, Distance distance, Fence fence)
{
  struct Side
  {
    alignas(128) uint32_t word;
    alignas(128) uint32_t results[2]; // twice the round, plus one if the store was seen
  };
  if (!is_consumer() && !is_producer(distance))
    return;
  Side* sides = reinterpret_cast<Side*>(scratch<Mailbox>() + 3) + 2 * static_cast<uint32_t>(distance);
  Side& mine = sides[is_consumer() ? 0 : 1];
  const Side& other = sides[is_consumer() ? 1 : 0];
  const uint32_t first = mine.word + 1;
#pragma unroll 1
  for (uint32_t round = first; round != first + 500; ++round)
  {
    raw::store_relaxed(&mine.word, round);
    fence();
    const bool saw = raw::load_relaxed(&other.word) == round;
    raw::store_release(&mine.results[round % 2], 2 * round + saw);
    CHECK(raw::reaches(&other.results[round % 2], 2 * round), name, ": the other thread stopped before round ", round);
    const bool was_seen = raw::load_relaxed(&other.results[round % 2]) % 2 != 0;
    CHECK(saw || was_seen, name, ": each thread missed the other's store in round ", round);
  }
}

// One side of a message, with our own fence on the other.
TEST_DEVICE inline void check_releases(const char* name, Distance distance, Fence fence)
{
  check_fences(name, distance, fence, raw::fence);
}

TEST_DEVICE inline void check_acquires(const char* name, Distance distance, Fence fence)
{
  check_fences(name, distance, raw::fence, fence);
}

TEST_DEVICE inline void check_acq_rel(const char* name, Distance distance, Fence fence)
{
  check_releases(name, distance, fence);
  check_acquires(name, distance, fence);
}

TEST_DEVICE inline void check_sc(const char* name, Distance distance, Fence fence)
{
  check_acq_rel(name, distance, fence);
  check_total_order(name, distance, fence);
}
} // namespace test

// Calls one of the drivers above with a fence and its text.
#define CHECK_FENCE(driver, distance, ...) ::test::driver(#__VA_ARGS__, ::test::Distance::distance, [] { __VA_ARGS__; })

#endif
