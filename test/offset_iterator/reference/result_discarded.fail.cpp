// [offset_iterator.reference.extras] A result that is the whole point of a call cannot be dropped.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator
// UNSUPPORTED: own-offset-iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

TEST_FUNC void discard(cuda::offset_iterator<int*> it)
{
  it.offset();                              // expected-error {{result discarded}}
  cuda::make_offset_iterator(it.base(), 1); // expected-error {{result discarded}}
}
