constexpr int size = 1000;

template <class Iterator>
__global__ void store_first(Iterator it, int* out)
{
  *out = *it;
}

__global__ void store(int* out, int value)
{
  *out = value;
}

int fetch(const int* from)
{
  int value = 0;
  CHECK_EQ(cudaMemcpy(&value, from, sizeof(int), cudaMemcpyDeviceToHost), cudaSuccess);
  return value;
}

int main(int, char**)
{
  int* data = nullptr;
  if (!CHECK_EQ(cudaMalloc(&data, (size + 2) * sizeof(int)), cudaSuccess))
    return 1;
  int* const offset = data + size;
  int* const result = offset + 1;

  // Without a policy, Thrust must learn from the iterators that this is device memory. data[i] becomes i + 5.
  const subject::offset_iterator<thrust::counting_iterator<int>, int> numbers(thrust::counting_iterator<int>(0), 5);
  const subject::offset_iterator<thrust::device_ptr<int>, int> all(thrust::device_ptr<int>(data + 9), -9);
  ASSERT_SAME_TYPE(thrust::iterator_system<decltype(all + 0)>::type, thrust::device_system_tag);
  CHECK(thrust::copy(numbers, numbers + size, all) == all + size);
  CHECK_EQ(fetch(data + size - 1), size + 4);

  // The iterator is made and moved before its offset exists, and host code cannot read that offset.
  const auto window = subject::offset_iterator<const int*, const int*>(data, offset) + 10;
  size_t bytes = 0;
  void* storage = nullptr;
  CHECK_EQ(cub::DeviceReduce::Sum(storage, bytes, window, result, 100), cudaSuccess);
  CHECK_EQ(cudaMalloc(&storage, bytes), cudaSuccess);
  for (const int start : {-10, 301})
  {
    store<<<1, 1>>>(offset, start);
    CHECK_EQ(cub::DeviceReduce::Sum(storage, bytes, window, result, 100), cudaSuccess);
    CHECK_EQ(fetch(result), 100 * (start + 15) + 4950, "offset ", start);
  }

  // Behind a device_ptr, the offset can be read on either side.
  const subject::offset_iterator<thrust::device_ptr<int>, thrust::device_ptr<int>> late{
      thrust::device_ptr<int>(data), thrust::device_ptr<int>(offset)};
  store<<<1, 1>>>(offset, 500);
  CHECK_EQ(thrust::copy(numbers, numbers + 3, late) - late, 3);
  CHECK_EQ(fetch(data + 499), 504);
  CHECK_EQ(fetch(data + 502), 7);
  CHECK_EQ(fetch(data + 503), 508);

  // Host code moves an iterator whose base it cannot move.
  subject::offset_iterator<test::DeviceOnly, int> remote(test::DeviceOnly{data}, 1);
  ++remote;
  remote += 20;
  store_first<<<1, 1>>>(remote - 2, result);
  CHECK_EQ(fetch(result), 25);

  CHECK_EQ(cudaFree(storage), cudaSuccess);
  CHECK_EQ(cudaFree(data), cudaSuccess);
  return 0;
}
