// [offset_iterator.cuda.mandates] A floating-point offset is rejected.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

struct Holder
{
  cuda::offset_iterator<int*, double> it; // expected-error {{integer}} {{integral}} {{readable}} {{constraint}}
};
