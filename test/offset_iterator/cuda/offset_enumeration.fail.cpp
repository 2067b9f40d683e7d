// [offset_iterator.cuda.mandates] An enumeration is rejected as the offset, although it converts to an integer.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

enum Shift
{
};

static_assert(sizeof(cuda::offset_iterator<int*, Shift>) != 0); // expected-error {{an integer}} {{integral}} {{indirectly}}
