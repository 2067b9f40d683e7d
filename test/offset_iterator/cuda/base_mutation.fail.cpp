// [offset_iterator.cuda.base] The base cannot be changed through base().
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

TEST_FUNC void change(cuda::offset_iterator<int*> it)
{
  it.base() = nullptr; // expected-error {{assignment to const}}
}
