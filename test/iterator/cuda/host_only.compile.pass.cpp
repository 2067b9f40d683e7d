// [iterator.host_only] Host code in a CUDA file may give the iterators parts that only the host can use.
// REQUIRES: cccl-3.2
// MODES: device
// NO_WARNINGS:

#include <cuda/iterator>

#include <deque>
#include <functional>
#include <string>
#include <utility>

#include "test_macros.h"

template <class Iterator>
bool move_about(Iterator first)
{
  Iterator it = first;
  it = first;
  it = Iterator(std::move(first));
  ++it;
  it++;
  --it;
  it--;
  it += 2;
  it -= 1;
  static_cast<void>(*it);
  static_cast<void>(it[1]);
  const Iterator next = it + 1;
  const Iterator previous = it - 1;
  return next == 1 + it && previous != it && it - previous == 1 && it < next;
}

bool on_the_host(const std::deque<int>::iterator& base)
{
  const std::function<int(int)> one = std::negate<>();
  const std::function<int(int, int)> two = std::plus<>();
  const std::function<void(long, int)> store = [](long, int) {};
  return move_about(cuda::make_constant_iterator(std::string("text"))) &&
         move_about(cuda::make_permutation_iterator(base, base)) && move_about(cuda::make_strided_iterator(base, 2)) &&
         move_about(cuda::make_tabulate_output_iterator(store)) &&
         move_about(cuda::make_transform_iterator(base, one)) &&
         move_about(cuda::make_transform_input_output_iterator(base, one, one)) &&
         move_about(cuda::make_transform_output_iterator(base, one)) &&
         move_about(cuda::make_zip_iterator(base, base)) &&
         move_about(cuda::make_zip_transform_iterator(two, base, base));
}
