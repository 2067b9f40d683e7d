// [offset_iterator.cuda.mandates] An enumeration is rejected as the offset, although it converts to an integer.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

enum Shift
{
};

struct Holder
{
  cuda::offset_iterator<int*, Shift> it; // expected-error {{integer}} {{integral}} {{readable}} {{constraint}}
};
