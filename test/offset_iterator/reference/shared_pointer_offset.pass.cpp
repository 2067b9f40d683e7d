// [offset_iterator.reference.shared_offset] Host code measures a range without following the offset pointer of both ends.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator
// UNSUPPORTED: own-offset-iterator
// MODES: host
// BUILDS: optimised, debug

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

int main(int, char**)
{
  // As good as a pointer to device memory: reading it crashes. Only the debug build is sure to keep reads that cancel.
  const int* const unreadable = test::opaque(static_cast<const int*>(nullptr));
  test::Sequence sequence;
  const cuda::offset_iterator first(sequence.values, unreadable);
  const auto last = first + 5;
  CHECK_EQ(last - first, 5);
  CHECK(first < last && first != last);
  return 0;
}
