// test::lib is the standard library that works in this mode: cuda::std, or std for a Thrust that comes without one.
#ifndef CCCL_CONFORM_ITERATORS_LIBRARY_H
#define CCCL_CONFORM_ITERATORS_LIBRARY_H

#include "test_macros.h"

#if !TEST_MODE_NVRTC && !__has_include(<cuda/std/iterator>)
#  include <iterator>
#  include <type_traits>
#  include <utility>
namespace test
{
namespace lib = ::std;
}
#else
#  include <cuda/std/iterator>
#  include <cuda/std/type_traits>
#  include <cuda/std/utility>
namespace test
{
namespace lib = ::cuda::std;
}
#endif

namespace test
{
using Difference = decltype(static_cast<int*>(nullptr) - static_cast<int*>(nullptr));
}

#endif
