// A Thrust and a CUB call through an iterator, on a GPU.
#ifndef CCCL_CONFORM_ITERATORS_ON_GPU_H
#define CCCL_CONFORM_ITERATORS_ON_GPU_H

#include <cub/device/device_reduce.cuh>
#include <thrust/copy.h>
#include <thrust/execution_policy.h>

#include "algorithms.h"

namespace test
{
template <class T>
class OnDevice
{
public:
  explicit OnDevice(size_t count, const T* from = nullptr) : bytes_(count * sizeof(T))
  {
    CHECK_EQ(cudaMalloc(&data_, bytes_), cudaSuccess);
    if (from != nullptr)
      CHECK_EQ(cudaMemcpy(data_, from, bytes_, cudaMemcpyHostToDevice), cudaSuccess);
  }
  OnDevice(const OnDevice&) = delete;
  OnDevice& operator=(const OnDevice&) = delete;
  ~OnDevice() { cudaFree(data_); }

  T* get() const { return data_; }
  void fetch(T* to) const { CHECK_EQ(cudaMemcpy(to, data_, bytes_, cudaMemcpyDeviceToHost), cudaSuccess); }

private:
  T* data_ = nullptr;
  size_t bytes_;
};

template <class Range, class Input, class Output>
void reduce_with_cub(Input in, Output out)
{
  size_t bytes = 0;
  const auto call = [&](void* storage)
  { return cub::DeviceReduce::Reduce(storage, bytes, in, out, algorithm_length, Plus<Range>(), Range::value(0)); };
  CHECK_EQ(call(nullptr), cudaSuccess);
  const OnDevice<char> storage(bytes);
  CHECK_EQ(call(storage.get()), cudaSuccess);
  CHECK_EQ(cudaDeviceSynchronize(), cudaSuccess);
}

// Thrust copies out of it and CUB reduces it. If it cannot be read, both write to it.
template <class Range>
void check_on_gpu(const char* name)
{
  using Value = typename Range::Value;
  Memory memory;
  const OnDevice<int> cells(Memory::capacity, memory.real);
  const auto first = Range::make(cells.get(), algorithm_length, 0);
  const auto last = Range::make(cells.get(), algorithm_length, algorithm_length);
  Value values[algorithm_length]{};
  for (int index = 0; index != algorithm_length; ++index)
    values[index] = Range::value(index);
  const OnDevice<Value> others(algorithm_length, values);

  if constexpr (Range::reads)
  {
    const Elements expected = modelled_elements<Range>(memory.modelled);
    thrust::copy(thrust::device, first, last, others.get());
    others.fetch(values);
    numbers_of<Range>(values).check_against(expected, name);
    reduce_with_cub<Range>(first, others.get());
    others.fetch(values);
    CHECK_EQ(Range::number(values[0]), expected.sum(), name);
  }
  else
  {
    CHECK(thrust::copy(thrust::device, others.get(), others.get() + algorithm_length, first) == last, name);
    reduce_with_cub<Range>(others.get(), first + 1);
    for (int index = 0; index != algorithm_length; ++index)
      Range::write(memory.modelled, algorithm_length, index, index);
    Range::write(memory.modelled, algorithm_length, 1, algorithm_length * (algorithm_length - 1) / 2);
    cells.fetch(memory.real);
    CHECK_EQ(memory.wrong_cell(), -1, name);
  }
}
} // namespace test

#endif
