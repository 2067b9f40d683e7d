// A number that notices when it is read after its life has ended, in every mode and without a sanitizer. It goes by its
// address alone, and so never touches dead storage.
#ifndef CCCL_CONFORM_ITERATORS_WATCHED_H
#define CCCL_CONFORM_ITERATORS_WATCHED_H

#include "library.h"

namespace test
{
namespace detail
{
struct Life
{
  const void* address;
  int value;
  bool goes_on;
};

struct Lives
{
  static constexpr int capacity = 256;
  Life all[capacity];
  int count;
  bool misused;
};

#if !TEST_MODE_HOST
static __device__ Lives device_lives;
#endif
#if !TEST_MODE_NVRTC
inline Lives host_lives;
#endif

TEST_FUNC inline Lives& lives()
{
#if TEST_DEVICE_PASS
  return device_lives;
#else
  return host_lives;
#endif
}

// The last one at that address. Failing that a new one, which takes the place of one that has ended if there is no room.
TEST_FUNC TEST_NOINLINE inline Life& life_at(const void* address)
{
  Lives& known = lives();
  for (int index = 0; index != known.count; ++index)
    if (known.all[index].address == address)
      return known.all[index];
  int place = known.count != Lives::capacity ? known.count++ : 0;
  while (known.all[place].goes_on && CHECK(place + 1 != Lives::capacity, "copies are made and never destroyed"))
    ++place;
  return known.all[place] = {address, 0, false};
}
} // namespace detail

class Watched
{
public:
  TEST_FUNC TEST_NOINLINE Watched(int value = 0) noexcept { detail::life_at(this) = {this, value, true}; }
  TEST_FUNC Watched(const Watched& other) noexcept : Watched(static_cast<int>(other)) {}
  TEST_FUNC TEST_NOINLINE Watched& operator=(const Watched& other) noexcept
  {
    const int value = other;
    detail::life_at(this).value = value;
    return *this;
  }
  TEST_FUNC TEST_NOINLINE ~Watched() { detail::life_at(this).goes_on = false; }

  // A dead one still gives its value, so that an algorithm can finish.
  TEST_FUNC TEST_NOINLINE operator int() const noexcept
  {
    const detail::Life& life = detail::life_at(this);
    detail::lives().misused |= !life.goes_on;
    return life.value;
  }

private:
  [[maybe_unused]] int place_ = 0; // an empty class could share its address with another
};

// Fails a check if a Watched has been read after its life, since the last time that this was asked.
TEST_FUNC TEST_NOINLINE inline bool nothing_dangled(const char* label, const char* operation)
{
  const bool misused = detail::lives().misused;
  detail::lives().misused = false;
  return CHECK(!misused, label, operation, " uses a part of an iterator that no longer exists");
}
} // namespace test

#endif
