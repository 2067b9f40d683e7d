// What the tests of the iterators of <cuda/iterator> include. One list lets them share a translation unit.
#ifndef CCCL_CONFORM_ITERATORS_CUDA_H
#define CCCL_CONFORM_ITERATORS_CUDA_H

#include <cuda/iterator>
#include <cuda/std/tuple>

#include "drivers.h"

namespace test
{
struct CudaTuples
{
  template <class... Parts>
  using Tuple = ::cuda::std::tuple<Parts...>;
  template <int index, class T>
  TEST_FUNC static constexpr const auto& get(const T& tuple)
  {
    return ::cuda::std::get<index>(tuple);
  }
};
} // namespace test

#endif
