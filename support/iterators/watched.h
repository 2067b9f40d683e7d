// A number that notices when it is read after its life has ended, in every mode and without a sanitizer. It goes by its
// address alone, and so never touches dead storage.
#ifndef CCCL_CONFORM_ITERATORS_WATCHED_H
#define CCCL_CONFORM_ITERATORS_WATCHED_H

#include "library.h"

namespace test
{
namespace detail
{
struct Living
{
  static constexpr int capacity = 256;
  const void* addresses[capacity];
  int count;
  bool misused;
};

#if !TEST_MODE_HOST
static __device__ Living device_living;
#endif
#if !TEST_MODE_NVRTC
inline Living host_living;
#endif

TEST_FUNC inline Living& living()
{
#if TEST_DEVICE_PASS
  return device_living;
#else
  return host_living;
#endif
}

// Its place among the living, or -1.
TEST_FUNC TEST_NOINLINE inline int find_living(const void* address)
{
  int index = living().count - 1;
  while (index >= 0 && living().addresses[index] != address)
    --index;
  living().misused |= index < 0;
  return index;
}
} // namespace detail

class Watched
{
public:
  TEST_FUNC TEST_NOINLINE Watched(int value = 0) noexcept : value_(value)
  {
    detail::Living& living = detail::living();
    if (CHECK(living.count != detail::Living::capacity, "copies are made and never destroyed"))
      living.addresses[living.count++] = this;
  }
  TEST_FUNC Watched(const Watched& other) noexcept : Watched(static_cast<int>(other)) {}
  TEST_FUNC Watched& operator=(const Watched& other) noexcept
  {
    value_ = static_cast<int>(other);
    return *this;
  }
  TEST_FUNC TEST_NOINLINE ~Watched()
  {
    detail::Living& living = detail::living();
    if (const int index = detail::find_living(this); index >= 0)
      living.addresses[index] = living.addresses[--living.count];
  }

  TEST_FUNC TEST_NOINLINE operator int() const noexcept { return detail::find_living(this) < 0 ? 0 : value_; }

private:
  int value_;
};

// Whether a Watched has been read after its life, since the last time that this was asked.
TEST_FUNC inline bool has_dangled()
{
  const bool misused = detail::living().misused;
  detail::living().misused = false;
  return misused;
}
} // namespace test

#endif
