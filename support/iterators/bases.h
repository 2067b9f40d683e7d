// Random-access iterators to put under an adaptor. None has more than the requirements ask for.
#ifndef CCCL_CONFORM_ITERATORS_BASES_H
#define CCCL_CONFORM_ITERATORS_BASES_H

#include "library.h"

namespace test
{
// Makes an iterator of a cursor, which has a position `at` and a `read()`, and is told of each move.
template <class Cursor, class Distance = Difference, bool Nothrow = true,
          class Category = lib::random_access_iterator_tag>
struct Iterator
{
  using value_type = typename Cursor::value_type;
  using difference_type = Distance;
  using reference = decltype(lib::declval<const Cursor&>().read());
  using pointer = void;
  using iterator_category = Category;

  Cursor cursor{};

  TEST_FUNC constexpr reference operator*() const noexcept(Nothrow) { return cursor.read(); }
  TEST_FUNC constexpr reference operator[](difference_type n) const noexcept(Nothrow) { return *(*this + n); }

  TEST_FUNC constexpr Iterator& operator+=(difference_type n) noexcept(Nothrow)
  {
    cursor.at += n;
    cursor.moved();
    return *this;
  }
  TEST_FUNC constexpr Iterator& operator-=(difference_type n) noexcept(Nothrow) { return *this += -n; }
  TEST_FUNC constexpr Iterator& operator++() noexcept(Nothrow) { return *this += 1; }
  TEST_FUNC constexpr Iterator& operator--() noexcept(Nothrow) { return *this -= 1; }
  TEST_FUNC constexpr Iterator operator++(int) noexcept(Nothrow) { return ++*this - 1; }
  TEST_FUNC constexpr Iterator operator--(int) noexcept(Nothrow) { return --*this + 1; }
  TEST_FUNC friend constexpr Iterator operator+(Iterator it, difference_type n) noexcept(Nothrow) { return it += n; }
  TEST_FUNC friend constexpr Iterator operator+(difference_type n, Iterator it) noexcept(Nothrow) { return it += n; }
  TEST_FUNC friend constexpr Iterator operator-(Iterator it, difference_type n) noexcept(Nothrow) { return it -= n; }

  TEST_FUNC constexpr difference_type operator-(const Iterator& b) const noexcept(Nothrow)
  {
    return static_cast<difference_type>(cursor.at - b.cursor.at);
  }
  TEST_FUNC constexpr bool operator==(const Iterator& b) const noexcept(Nothrow) { return cursor.at == b.cursor.at; }
  TEST_FUNC constexpr bool operator!=(const Iterator& b) const noexcept(Nothrow) { return cursor.at != b.cursor.at; }
  TEST_FUNC constexpr bool operator<(const Iterator& b) const noexcept(Nothrow) { return cursor.at < b.cursor.at; }
  TEST_FUNC constexpr bool operator>(const Iterator& b) const noexcept(Nothrow) { return cursor.at > b.cursor.at; }
  TEST_FUNC constexpr bool operator<=(const Iterator& b) const noexcept(Nothrow) { return cursor.at <= b.cursor.at; }
  TEST_FUNC constexpr bool operator>=(const Iterator& b) const noexcept(Nothrow) { return cursor.at >= b.cursor.at; }
};

struct PointerCursor
{
  using value_type = int;
  int* at;
  TEST_FUNC constexpr int& read() const { return *at; }
  TEST_FUNC constexpr void moved() const {}
};
// Its difference type is not a pointer's, to tell the base's type from a fixed one.
using Minimal = Iterator<PointerCursor, int>;
using MayThrow = Iterator<PointerCursor, Difference, false>;
template <class Category>
using Tagged = Iterator<PointerCursor, Difference, true, Category>;

struct CountingCursor
{
  using value_type = long long;
  long long at;
  TEST_FUNC constexpr long long read() const { return at; }
  TEST_FUNC constexpr void moved() const {}
};
using Counting = Iterator<CountingCursor>;

// A transform iterator: it yields each element times `factor`, by value.
struct ScalingCursor
{
  using value_type = int;
  const int* at;
  int factor;
  TEST_FUNC constexpr int read() const { return *at * factor; }
  TEST_FUNC constexpr void moved() const {}
};
using Scaling = Iterator<ScalingCursor>;

// What was done to an instrumented iterator and to all of its copies.
struct Log
{
  int moves = 0;
  int reads = 0;
  int iter_moves = 0;
  int iter_swaps = 0;
};

struct LoggingCursor
{
  using value_type = int;
  int* at;
  Log* log;
  TEST_FUNC constexpr int& read() const
  {
    ++log->reads;
    return *at;
  }
  TEST_FUNC constexpr void moved() const { ++log->moves; }
};
using Logging = Iterator<LoggingCursor>;

// In a namespace of its own, where argument-dependent lookup alone finds iter_move and iter_swap.
namespace proxy
{
struct Reference
{
  int* target;
  TEST_FUNC constexpr operator int() const noexcept { return *target; }
  // A proxy must be writable while it is const.
  TEST_FUNC constexpr const Reference& operator=(int value) const noexcept
  {
    *target = value;
    return *this;
  }
};

struct Cursor
{
  using value_type = int;
  int* at;
  Log* log;
  TEST_FUNC constexpr Reference read() const { return {at}; }
  TEST_FUNC constexpr void moved() const {}
};

TEST_FUNC constexpr int&& iter_move(const Iterator<Cursor>& it) noexcept
{
  ++it.cursor.log->iter_moves;
  return static_cast<int&&>(*it.cursor.at);
}

TEST_FUNC constexpr void iter_swap(const Iterator<Cursor>& a, const Iterator<Cursor>& b) noexcept
{
  ++a.cursor.log->iter_swaps;
  const int held = *a.cursor.at;
  *a.cursor.at = *b.cursor.at;
  *b.cursor.at = held;
}
} // namespace proxy
using Proxy = Iterator<proxy::Cursor>;

#if !TEST_MODE_HOST
// Host code can copy it and nothing else.
struct DeviceOnly
{
  using value_type = int;
  using difference_type = Difference;
  using reference = int&;
  using pointer = int*;
  using iterator_category = lib::random_access_iterator_tag;

  int* at;

  TEST_DEVICE int& operator*() const { return *at; }
  TEST_DEVICE int& operator[](Difference n) const { return at[n]; }
  TEST_DEVICE DeviceOnly& operator+=(Difference n) { return *this = {at + n}; }
  TEST_DEVICE DeviceOnly& operator-=(Difference n) { return *this = {at - n}; }
  TEST_DEVICE DeviceOnly& operator++() { return *this += 1; }
  TEST_DEVICE DeviceOnly& operator--() { return *this -= 1; }
  TEST_DEVICE DeviceOnly operator++(int) { return {at++}; }
  TEST_DEVICE DeviceOnly operator--(int) { return {at--}; }
  TEST_DEVICE DeviceOnly operator+(Difference n) const { return {at + n}; }
  TEST_DEVICE DeviceOnly operator-(Difference n) const { return {at - n}; }
  TEST_DEVICE friend DeviceOnly operator+(Difference n, DeviceOnly it) { return it + n; }
  TEST_DEVICE Difference operator-(DeviceOnly b) const { return at - b.at; }
  TEST_DEVICE bool operator==(DeviceOnly b) const { return at == b.at; }
  TEST_DEVICE bool operator!=(DeviceOnly b) const { return at != b.at; }
  TEST_DEVICE bool operator<(DeviceOnly b) const { return at < b.at; }
  TEST_DEVICE bool operator>(DeviceOnly b) const { return at > b.at; }
  TEST_DEVICE bool operator<=(DeviceOnly b) const { return at <= b.at; }
  TEST_DEVICE bool operator>=(DeviceOnly b) const { return at >= b.at; }
};
#endif
} // namespace test

#endif
