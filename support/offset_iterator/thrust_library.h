// What the host tests with Thrust's iterators and systems include. One list lets them share a translation unit.
#ifndef CCCL_CONFORM_OFFSET_ITERATOR_THRUST_LIBRARY_H
#define CCCL_CONFORM_OFFSET_ITERATOR_THRUST_LIBRARY_H

#include <thrust/device_ptr.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/iterator_adaptor.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/system/cpp/pointer.h>
#include <thrust/system/omp/pointer.h>
#include <thrust/system/tbb/pointer.h>

#endif
