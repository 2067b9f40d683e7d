// [offset_iterator.thrust.interface] The offset may be left out, and the types are deduced.
// REQUIRES: cccl-3.0

#include "offset_iterator/thrust_subject.h"
#include "test_macros.h"

int main(int, char**)
{
  test::Sequence sequence;
  int* const base = sequence.values + 4;
  const int cell = 3;

  const thrust::offset_iterator<int*> unshifted(base);
  CHECK_EQ(unshifted.offset(), 0);
  CHECK_EQ(*unshifted, test::element(4));

  const thrust::offset_iterator integer{base, -1};
  const thrust::offset_iterator indirect(base, &cell);
  CHECK_EQ(*integer, test::element(3));
  CHECK_EQ(*indirect, test::element(7));
  return 0;
}
