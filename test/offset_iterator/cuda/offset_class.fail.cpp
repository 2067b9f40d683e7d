// [offset_iterator.cuda.mandates] A class is rejected as the offset, although it converts to an integer.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

struct Shift
{
  TEST_FUNC operator int() const;
};

struct Holder
{
  cuda::offset_iterator<int*, Shift> it; // expected-error {{integer}} {{integral}} {{readable}} {{constraint}}
};
