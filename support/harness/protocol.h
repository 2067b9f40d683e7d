// The memory that a running kernel shares with whoever launched it.
#ifndef CCCL_CONFORM_HARNESS_PROTOCOL_H
#define CCCL_CONFORM_HARNESS_PROTOCOL_H

namespace test::detail
{
constexpr int message_capacity = 2048;
constexpr int most_messages = 128;
constexpr int tensor_map_bytes = 128;

enum Stop : int
{
  no_stop,
  assertion_stop,
  trap_stop
};

// Lives in pinned host memory, so that it can still be read after a trap has spoilt the context.
struct Report
{
  int expected_stop;
  char messages[most_messages][message_capacity];
};

// Lives in device memory, under the name `cccl_conform_state`.
struct State
{
  Report* report;
  unsigned char* scratch;
  unsigned char* tensor_maps;
  unsigned char* aliases[2];
  unsigned long long seed;
  unsigned long long zero;
  unsigned long long returned;
  unsigned launch;
  unsigned checked;
  unsigned failed;
  int status;
};
} // namespace test::detail

#endif
