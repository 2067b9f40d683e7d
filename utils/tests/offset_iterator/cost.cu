// Pairs of kernels that do the same work with the same arguments: by_hand_NAME indexes, and by_iterator_NAME does not.
// No loop is unrolled, since one that is unrolled less would count as cheaper.
#include <cuda/offset_iterator.h>

#include <cstddef>

template <class T, class Offset>
struct Parts
{
  T* base;
  Offset offset;
};

template <class T, class Offset>
using Iterator = cuda::offset_iterator<T*, Offset>;
using Wide = std::ptrdiff_t;

extern "C"
{
  __global__ void by_hand_subscript(Parts<const int, Wide> in, int* out)
  {
    out[threadIdx.x] = in.base[in.offset + threadIdx.x];
  }
  __global__ void by_iterator_subscript(Iterator<const int, Wide> in, int* out)
  {
    out[threadIdx.x] = in[threadIdx.x];
  }

  __global__ void by_hand_narrow(Parts<int, int> out, int n)
  {
    out.base[out.offset + n] = 1;
  }
  __global__ void by_iterator_narrow(Iterator<int, int> out, int n)
  {
    *(out + n) = 1;
  }

  __global__ void by_hand_indirect(Parts<const int, const int*> in, int* out)
  {
    out[threadIdx.x] = in.base[*in.offset + Wide{threadIdx.x}];
  }
  __global__ void by_iterator_indirect(Iterator<const int, const int*> in, int* out)
  {
    out[threadIdx.x] = in[threadIdx.x];
  }

  __global__ void by_hand_grid_stride(Parts<float, Wide> data, Wide size)
  {
#pragma unroll 1
    for (Wide i = blockIdx.x * blockDim.x + threadIdx.x; i < size; i += gridDim.x * blockDim.x)
      data.base[data.offset + i] *= 2;
  }
  __global__ void by_iterator_grid_stride(Iterator<float, Wide> data, Wide size)
  {
#pragma unroll 1
    for (Wide i = blockIdx.x * blockDim.x + threadIdx.x; i < size; i += gridDim.x * blockDim.x)
      data[i] *= 2;
  }

  __global__ void by_hand_range(Parts<const int, Wide> first, Parts<const int, Wide> last, int* out)
  {
    int sum = 0;
#pragma unroll 1
    for (Wide i = first.offset; first.base + i != last.base + last.offset; ++i)
      sum += first.base[i];
    *out = sum;
  }
  __global__ void by_iterator_range(Iterator<const int, Wide> first, Iterator<const int, Wide> last, int* out)
  {
    int sum = 0;
#pragma unroll 1
    for (; first != last; ++first)
      sum += *first;
    *out = sum;
  }

  __global__ void by_hand_indirect_range(Parts<int, const int*> first, Parts<int, const int*> last)
  {
#pragma unroll 1
    for (int* base = first.base; base + *first.offset < last.base + *last.offset; ++base)
      base[*first.offset] = 0;
  }
  __global__ void by_iterator_indirect_range(Iterator<int, const int*> first, Iterator<int, const int*> last)
  {
#pragma unroll 1
    for (; first < last; ++first)
      *first = 0;
  }

  __global__ void by_hand_sentinel(Parts<int, Wide> tail)
  {
#pragma unroll 1
    for (Wide i = tail.offset; i != 0; ++i)
      tail.base[i] = 0;
  }
  __global__ void by_iterator_sentinel(Iterator<int, Wide> tail)
  {
#pragma unroll 1
    for (; tail != cuda::std::default_sentinel_t(); ++tail)
      *tail = 0;
  }

  __global__ void by_hand_difference(Parts<int, Wide> a, Parts<int, Wide> b, Wide* out)
  {
    *out = (a.base + a.offset) - (b.base + b.offset);
  }
  __global__ void by_iterator_difference(Iterator<int, Wide> a, Iterator<int, Wide> b, Wide* out)
  {
    *out = a - b;
  }
}
