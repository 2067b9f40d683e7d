// [iterator.systems] It is in the system that its elements and its indices have in common.
// REQUIRES: cccl-1.2
// MODES: host

#include "iterators/thrust.h"
#include "iterators/thrust_algorithms.h"
#include "test_macros.h"

#include "../../common/systems.inc"

template <class Elements, class Indices>
struct Permuted
{
  static auto make(int* cells, test::Index, test::Index)
  {
    return thrust::make_permutation_iterator(Elements::make(cells, 0, 0), Indices::make(cells, 0, 0));
  }
};
using OnDevice = In<thrust::device_system_tag>;
using Anywhere = In<thrust::any_system_tag>;

static_assert(is_in<Permuted<test::Pointer, test::Pointer>, thrust::host_system_tag>);
static_assert(is_in<Permuted<OnDevice, OnDevice>, thrust::device_system_tag>);
static_assert(is_in<Permuted<In<UsersSystem>, Anywhere>, UsersSystem>);
static_assert(is_in<Permuted<Anywhere, In<UsersSystem>>, UsersSystem>);
static_assert(has_random_access<Permuted<test::Pointer, test::Pointer>>);
