// [offset_iterator.compare] [offset_iterator.cuda.three_way] <=> orders the positions.
// REQUIRES: cccl-3.0 && c++20
// SUBJECT: cuda::offset_iterator
// MODES: host

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

// Only host code may call std::strong_ordering's operators, and NVRTC lacks the type.
struct Test
{
  template <class Kind>
  TEST_FUNC static constexpr void run(Kind kind)
  {
    const auto a = kind.at(2, 2);
    CHECK((a <=> kind.at(0, 5)) < 0, kind.name);
    CHECK((a <=> kind.at(1, 3)) == 0, kind.name);
    CHECK((a <=> kind.at(3, 0)) > 0, kind.name);
  }
};

int main(int, char**)
{
  SUBJECT_RUN(test::for_each_kind<Test>());
  return 0;
}
