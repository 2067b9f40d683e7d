// Indirect offsets that are not iterators.
#ifndef CCCL_CONFORM_OFFSET_ITERATOR_OFFSETS_H
#define CCCL_CONFORM_OFFSET_ITERATOR_OFFSETS_H

#include "iterators/library.h"

namespace test
{
struct Handle
{
  using value_type = int;
  const int* cell;
  TEST_FUNC constexpr int operator*() const noexcept { return *cell; }
};

// Copyable, but without a default constructor.
struct BoundHandle : Handle
{
  TEST_FUNC constexpr explicit BoundHandle(const int* source) noexcept : Handle{source} {}
};

// Like shared_ptr, it names its element type alone and counts its owners, but it works in device code.
class Shared
{
public:
  using element_type = const int;

  Shared() = default;
  TEST_FUNC Shared(const int* cell, int* owners) noexcept : cell_(cell), owners_(owners) { count(1); }
  TEST_FUNC Shared(const Shared& other) noexcept : Shared(other.cell_, other.owners_) {}
  TEST_FUNC Shared& operator=(Shared other) noexcept
  {
    lib::swap(cell_, other.cell_);
    lib::swap(owners_, other.owners_);
    return *this;
  }
  TEST_FUNC ~Shared() { count(-1); }

  TEST_FUNC const int& operator*() const noexcept { return *cell_; }

private:
  TEST_FUNC void count(int change) noexcept
  {
    if (owners_ != nullptr)
      *owners_ += change;
  }

  const int* cell_ = nullptr;
  int* owners_ = nullptr;
};

// Like unique_ptr, it is empty after a move, but it works in device code and in constant evaluation.
class MoveOnly
{
public:
  using element_type = const int;

  MoveOnly() = default;
  TEST_FUNC constexpr explicit MoveOnly(const int* cell) noexcept : cell_(cell) {}
  TEST_FUNC constexpr MoveOnly(MoveOnly&& other) noexcept : cell_(other.release()) {}
  TEST_FUNC constexpr MoveOnly& operator=(MoveOnly&& other) noexcept
  {
    cell_ = other.release();
    return *this;
  }

  TEST_FUNC constexpr const int& operator*() const noexcept { return *cell_; }

private:
  TEST_FUNC constexpr const int* release() noexcept
  {
    const int* cell = cell_;
    cell_ = nullptr;
    return cell;
  }

  const int* cell_ = nullptr;
};
} // namespace test

#endif
