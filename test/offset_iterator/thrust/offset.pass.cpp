// [offset_iterator.thrust.interface] offset() is a reference to the stored offset.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

int main(int, char**)
{
  test::Sequence sequence;
  thrust::offset_iterator<int*, short> integer(sequence.values + 4, 2);
  ASSERT_SAME_TYPE(decltype(integer.offset()), short&);
  ASSERT_SAME_TYPE(decltype(test::lib::as_const(integer).offset()), const short&);
  integer.offset() = -3;
  CHECK_EQ(*integer, test::element(1));

  const int cells[] = {2, 9};
  thrust::offset_iterator<int*, const int*> indirect(sequence.values + 4, cells);
  CHECK(test::lib::as_const(indirect).offset() == cells);
  indirect.offset() = cells + 1;
  CHECK_EQ(*indirect, test::element(13));
  return 0;
}
