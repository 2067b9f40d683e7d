// [offset_iterator.indirect] [offset_iterator.algorithms] The example of docs/offset-iterator.md gives its stated sum.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator
// UNSUPPORTED: own-offset-iterator
// WHOLE_PROGRAM:

#include <cuda/offset_iterator.h>

#include "test_macros.h"

__global__ void find_start(const int* samples, int count, int* start)
{
  *start = 0;
  while (*start != count && samples[*start] == 0)
    ++*start;
}

template <class Iterator>
__global__ void add_up(Iterator first, Iterator last, int* sum)
{
  for (*sum = 0; first != last; ++first)
    *sum += *first;
}

// Adds up the three samples that follow the leading zeros. The host never learns where they are.
void sum_after_silence(const int* samples, int count, int* start, int* sum)
{
  const cuda::offset_iterator first(samples, start);
  find_start<<<1, 1>>>(samples, count - 3, start);
  add_up<<<1, 1>>>(first, first + 3, sum);
}

int main(int, char**)
{
  struct Memory
  {
    int samples[8];
    int start;
    int sum;
  }* memory = nullptr;
  if (!CHECK_EQ(cudaMallocManaged(&memory, sizeof(Memory)), cudaSuccess))
    return 1;
  *memory = {{0, 0, 4, 5, 6, 7, 0, 0}, 0, 0};

  sum_after_silence(memory->samples, 8, &memory->start, &memory->sum);
  CHECK_EQ(cudaDeviceSynchronize(), cudaSuccess);
  CHECK_EQ(memory->sum, 15);
  CHECK_EQ(cudaFree(memory), cudaSuccess);
  return 0;
}
