// Generated from the table of iterators; do not edit.
// [iterator.constexpr] Every operation of cuda::zip_iterator works in constant evaluation.
// REQUIRES: cccl-3.2

#include "iterators/cuda.h"
#include "test_macros.h"

#include "range.inc"

int main(int, char**)
{
  constexpr test::Notes notes = test::notes_of_tour<CudaZip<test::ConstPointer>>();
  notes.check();
  return 0;
}
