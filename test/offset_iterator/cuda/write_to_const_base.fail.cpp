// [offset_iterator.const] An iterator over a const base cannot be written through.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

TEST_FUNC void assign_through(subject::offset_iterator<const int*> it)
{
  *it = 1;   // expected-error {{assignment to const}}
  it[1] = 1; // expected-error {{assignment to const}}
}
