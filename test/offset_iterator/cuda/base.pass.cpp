// [offset_iterator.cuda.base] [offset_iterator.constexpr] base() is a const reference to the base, and an rvalue gives its base up.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

// How many times a value was copied, not moved, on its way here.
struct Copies
{
  int count = 0;

  Copies() = default;
  TEST_FUNC constexpr Copies(const Copies& other) : count(other.count + 1) {}
  Copies(Copies&&) = default;
  Copies& operator=(const Copies&) = default;
  Copies& operator=(Copies&&) = default;
};

struct TrackedCursor : test::PointerCursor
{
  Copies copies;
};
using Tracked = test::Iterator<TrackedCursor>;

TEST_FUNC constexpr bool run()
{
  test::Sequence sequence;
  auto it = TEST_KIND(sequence, test::Minimal, int).at(2, 3);
  ASSERT_SAME_TYPE(decltype(it.base()), const test::Minimal&);
  ASSERT_SAME_TYPE(decltype(cuda::std::as_const(it).base()), const test::Minimal&);
  CHECK(&*it.base() == sequence.values + 2);

  cuda::offset_iterator<Tracked, int> tracked(Tracked{{{sequence.values + 2}, {}}}, 3);
  const int copies = tracked.base().cursor.copies.count;
  static_assert(!cuda::std::is_lvalue_reference_v<decltype(cuda::std::move(tracked).base())>);
  const Tracked taken = cuda::std::move(tracked).base();
  CHECK(&*taken == sequence.values + 2);
  CHECK_EQ(taken.cursor.copies.count, copies);
  return true;
}

int main(int, char**)
{
  SUBJECT_RUN(run);
  return 0;
}
