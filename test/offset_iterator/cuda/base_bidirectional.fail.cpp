// [offset_iterator.cuda.mandates] A base without random access is rejected.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

struct Node
{
  using value_type = int;
  using difference_type = test::Difference;
  using reference = int&;
  using pointer = int*;
  using iterator_category = cuda::std::bidirectional_iterator_tag;

  TEST_FUNC int& operator*() const;
  TEST_FUNC Node& operator++();
  TEST_FUNC Node operator++(int);
  TEST_FUNC Node& operator--();
  TEST_FUNC Node operator--(int);
  TEST_FUNC bool operator==(const Node&) const;
  TEST_FUNC bool operator!=(const Node&) const;
};

struct Holder
{
  cuda::offset_iterator<Node, int> it; // expected-error {{random}} {{Random}} {{constraint}}
};
