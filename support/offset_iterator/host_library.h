// What the tests with host containers include. One list lets them share a translation unit.
#ifndef CCCL_CONFORM_OFFSET_ITERATOR_HOST_LIBRARY_H
#define CCCL_CONFORM_OFFSET_ITERATOR_HOST_LIBRARY_H

#include <algorithm>
#include <deque>
#include <iterator>
#include <memory>
#include <numeric>
#include <vector>

#endif
