// What the tests of Thrust's iterators include. One list lets them share a translation unit. A test of an iterator
// whose header is missing fails for the name that it lacks.
#ifndef CCCL_CONFORM_ITERATORS_THRUST_H
#define CCCL_CONFORM_ITERATORS_THRUST_H

#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/reverse_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/tuple.h>
#if __has_include(<thrust/iterator/transform_output_iterator.h>)
#  include <thrust/iterator/transform_output_iterator.h>
#endif
#if __has_include(<thrust/iterator/transform_input_output_iterator.h>)
#  include <thrust/iterator/transform_input_output_iterator.h>
#endif
#if __has_include(<thrust/iterator/tabulate_output_iterator.h>)
#  include <thrust/iterator/tabulate_output_iterator.h>
#endif
#if __has_include(<thrust/iterator/offset_iterator.h>)
#  include <thrust/iterator/offset_iterator.h>
#endif
#if __has_include(<thrust/iterator/strided_iterator.h>)
#  include <thrust/iterator/strided_iterator.h>
#endif
// These two need the host's standard library.
#ifndef __CUDACC_RTC__
#  include <thrust/device_ptr.h>
#  if __has_include(<thrust/iterator/shuffle_iterator.h>)
#    include <thrust/iterator/shuffle_iterator.h>
#  endif
#endif

#include "drivers.h"

namespace test
{
struct ThrustTuples
{
  template <class... Parts>
  using Tuple = ::thrust::tuple<Parts...>;
  template <int index, class T>
  TEST_FUNC static const auto& get(const T& tuple)
  {
    return ::thrust::get<index>(tuple);
  }
};

#if !TEST_MODE_NVRTC
// In host mode the device is the processor, so the host can use it as any other pointer with a proxy reference.
struct DevicePointer : Cells
{
  using Companion = DevicePointer;
  TEST_FUNC static auto make(int* cells, Index, Index at) { return ::thrust::device_ptr<int>(cells + at); }
};
#endif
} // namespace test

#endif
