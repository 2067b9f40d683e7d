// [offset_iterator.reference.shared_offset] Thrust and CUB take a range whose offset only the device can read.
// WHOLE_PROGRAM:

#include <cub/device/device_scan.cuh>
#include <cuda/offset_iterator.h>
#include <thrust/binary_search.h>
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <thrust/sort.h>
#if __has_include(<cuda/iterator>)
#  include <cuda/iterator>
#endif

#include <numeric>
#include <vector>

#include "test_macros.h"

#if __has_include(<cuda/iterator>)
// Its tag names no system, and Thrust must not conclude that it lives on the host.
using Numbers = cuda::counting_iterator<int>;
ASSERT_SAME_TYPE(thrust::iterator_system<cuda::offset_iterator<Numbers>>::type, thrust::iterator_system<Numbers>::type);
#endif

__global__ void store(int* out, int value)
{
  *out = value;
}

int main(int, char**)
{
  constexpr int size = 10000; // several tiles of each algorithm
  constexpr int start = 3;
  std::vector<int> host(start + size + 1, -1);
  for (int index = 0; index != size; ++index)
    host[start + index] = index * 37 % size;
  thrust::device_vector<int> data(host.begin(), host.end());
  thrust::device_vector<int> cell(1);

  const cuda::offset_iterator first(data.begin(), cell.data().get());
  const auto last = first + size;
  store<<<1, 1>>>(cell.data().get(), start);

  thrust::sort(first, last);
  std::iota(host.begin() + start, host.end() - 1, 0);
  CHECK(data == host);
  CHECK_EQ(thrust::reduce(first, last), size * (size - 1) / 2);
  CHECK_EQ(thrust::lower_bound(first, last, 42) - first, 42);

  thrust::device_vector<int> sums(start + size);
  const cuda::offset_iterator out(sums.data().get(), cell.data().get());
  size_t bytes = 0;
  CHECK_EQ(cub::DeviceScan::InclusiveSum(nullptr, bytes, first, out, size), cudaSuccess);
  thrust::device_vector<char> storage(bytes);
  CHECK_EQ(cub::DeviceScan::InclusiveSum(storage.data().get(), bytes, first, out, size), cudaSuccess);
  CHECK_EQ(static_cast<int>(sums[start + 4]), 10);
  CHECK_EQ(static_cast<int>(sums.back()), size * (size - 1) / 2);

  std::vector<int> fetched(size);
  thrust::copy(first, last, fetched.begin());
  CHECK(std::equal(fetched.begin(), fetched.end(), host.begin() + start));
  return 0;
}
