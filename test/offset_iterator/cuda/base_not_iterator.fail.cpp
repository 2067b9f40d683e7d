// [offset_iterator.cuda.mandates] A base that is no iterator is rejected.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

struct Plain
{
};

struct Holder
{
  cuda::offset_iterator<Plain, int> it; // expected-error {{random}} {{Random}} {{constraint}}
};
