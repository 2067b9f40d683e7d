// [offset_iterator.cuda.mandates] A floating-point offset is rejected.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

static_assert(sizeof(cuda::offset_iterator<int*, double>) != 0); // expected-error {{an integer}} {{integral}} {{indirectly}}
