// [iterator.noexcept] Making a cuda::shuffle_iterator from a generator is noexcept just where making its bijection is.
// REQUIRES: cccl-3.2
// MODES: host

#include "iterators/cuda.h"
#include "test_macros.h"

struct Generator
{
};

template <bool is_nothrow>
struct Drawn : test::Scramble<int>
{
  Drawn() = default;
  Drawn(int length, Generator&) noexcept(is_nothrow) : test::Scramble<int>{length} {}
};

void construct(Generator& generator)
{
  ASSERT_NOEXCEPT(cuda::shuffle_iterator<int, Drawn<true>>(4, generator));
  ASSERT_NOT_NOEXCEPT(cuda::shuffle_iterator<int, Drawn<false>>(4, generator));
}
