// Indirect offsets that are not iterators.
#ifndef CCCL_CONFORM_OFFSET_ITERATOR_OFFSETS_H
#define CCCL_CONFORM_OFFSET_ITERATOR_OFFSETS_H

#include "library.h"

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
