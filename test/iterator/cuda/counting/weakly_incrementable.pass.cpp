// [iterator.counting] It counts whatever can be incremented, and can go back where that can.
// REQUIRES: cccl-3.1

#include "iterators/cuda.h"
#include "test_macros.h"

// It has no equality, and its postfix increment returns nothing.
struct Tick
{
  using difference_type = int;
  int count;
  TEST_FUNC constexpr Tick& operator++() { return *this = {count + 1}; }
  TEST_FUNC constexpr void operator++(int) { ++count; }
  TEST_FUNC constexpr Tick& operator--() { return *this = {count - 1}; }
};

TEST_FUNC constexpr bool run()
{
  cuda::counting_iterator ticks(Tick{3});
  ticks++;
  CHECK_EQ((*++ticks).count, 5);
  ASSERT_NOT_NOEXCEPT(++ticks);

  int cells[4]{};
  using Both = test::IteratorOf<test::Bidirectional>;
  cuda::counting_iterator places(Both{cells + 2});
  CHECK((*places--).at == cells + 2);
  CHECK((*--places).at == cells);
  static_assert(cuda::std::bidirectional_iterator<decltype(places)>);
  static_assert(!cuda::std::random_access_iterator<decltype(places)>);
  return true;
}

int main(int, char**)
{
  run();
  static_assert(run());
  return 0;
}
