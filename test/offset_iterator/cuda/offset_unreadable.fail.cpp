// [offset_iterator.cuda.mandates] A pointer that cannot be read is rejected as the offset.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

struct Holder
{
  cuda::offset_iterator<int*, void*> it; // expected-error {{integer}} {{integral}} {{readable}} {{constraint}}
};
