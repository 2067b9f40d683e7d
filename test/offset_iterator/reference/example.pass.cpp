// [offset_iterator.indirect] [offset_iterator.algorithms] The example of the manual gives its stated sum.
// It is shown in docs/guide/offset-iterator.md.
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
  const int samples[] = {0, 0, 4, 5, 6, 7, 0, 0};
  int* memory = nullptr; // the samples, the start and the sum
  if (!CHECK_EQ(cudaMalloc(&memory, 10 * sizeof(int)), cudaSuccess))
    return 1;
  CHECK_EQ(cudaMemcpy(memory, samples, sizeof(samples), cudaMemcpyHostToDevice), cudaSuccess);

  sum_after_silence(memory, 8, memory + 8, memory + 9);

  int sum = 0;
  CHECK_EQ(cudaMemcpy(&sum, memory + 9, sizeof(sum), cudaMemcpyDeviceToHost), cudaSuccess);
  CHECK_EQ(sum, 15);
  CHECK_EQ(cudaFree(memory), cudaSuccess);
  return 0;
}
