// [offset_iterator.const] A const iterator cannot be moved in place.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

TEST_FUNC void move_in_place(const subject::offset_iterator<int*>& it)
{
  ++it;    // expected-error {{rejected operator ++}} {{discards qualifiers}}
  --it;    // expected-error {{rejected operator --}} {{discards qualifiers}}
  it += 1; // expected-error {{rejected operator +=}} {{discards qualifiers}}
  it -= 1; // expected-error {{rejected operator -=}} {{discards qualifiers}}
}
