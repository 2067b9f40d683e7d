// [offset_iterator.cuda.move_only] An iterator with a move-only offset cannot be copied.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

using Iterator = cuda::offset_iterator<int*, test::MoveOnly>;

TEST_FUNC Iterator copy(Iterator& it)
{
  return it; // expected-error {{deleted}}
}
