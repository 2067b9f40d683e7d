// [offset_iterator.cuda.trivial] It is trivially copyable when its base and its offset are.
// REQUIRES: cccl-3.0
// SUBJECT: cuda::offset_iterator

#include "offset_iterator/cuda_subject.h"
#include "test_macros.h"

template <class Base, class Offset>
constexpr bool trivial = cuda::std::is_trivially_copyable_v<cuda::offset_iterator<Base, Offset>>;

static_assert(trivial<int*, test::Difference>);
static_assert(trivial<const int*, unsigned char>);
static_assert(trivial<test::Proxy, const int*>);
static_assert(trivial<test::Counting, test::Scaling>);
static_assert(trivial<test::Minimal, test::Handle>);
static_assert(trivial<int*, test::BoundHandle>);
