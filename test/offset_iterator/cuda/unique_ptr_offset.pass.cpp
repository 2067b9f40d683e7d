// [offset_iterator.cuda.move_only] A std::unique_ptr serves as the offset.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator
// MODES: host
// BUILDS: assertions

#include "offset_iterator/host_library.h"
#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

int main(int, char**)
{
  std::vector<int> data{10, 11, 12, 13, 14, 15};
  auto offset = std::make_unique<int>(1);
  int& cell = *offset;

  cuda::offset_iterator it(data.begin(), std::move(offset));
  it += 2;
  CHECK_EQ(*it, 13);
  cell = 2;
  CHECK_EQ(it[1], 15);
  return 0;
}
