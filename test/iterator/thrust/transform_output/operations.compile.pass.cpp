// Generated from the table of iterators; do not edit.
// [iterator.laws] Every operation of thrust::transform_output_iterator is right when the optimiser works it out.
// REQUIRES: cccl-1.9
// MODES: device
// FOLDS:
// CONFIGURATIONS:

#include "iterators/thrust.h"
#include "test_macros.h"

#include "range.inc"

TEST_PROBE void probe()
{
  test::FoldedNotes notes;
  test::tour<ThrustTransformOutput<test::Pointer>>(notes);
  notes.tally.report();
}

// nvcc's host pass instantiates only what host code calls.
#if !TEST_DEVICE_PASS
__attribute__((used)) static test::Notes on_host()
{
  return test::notes_of_tour<ThrustTransformOutput<test::Pointer>>();
}
#endif
