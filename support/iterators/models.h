// What each kind of fancy iterator yields, and the functors that it is given. Both libraries share these. An adaptor
// derives from the range under it, and so keeps whatever it does not change.
#ifndef CCCL_CONFORM_ITERATORS_MODELS_H
#define CCCL_CONFORM_ITERATORS_MODELS_H

#include "ranges.h"

namespace test
{
template <class Number>
struct ConstantModel : Numbers<Number>
{
  static constexpr int constant = 42;
  TEST_FUNC static constexpr Index read(const int*, Index, Index) { return constant; }
};

template <class Number, Number first>
struct CountingModel : Numbers<Number>
{
  TEST_FUNC static constexpr Number count(Index at)
  {
    return static_cast<Number>(static_cast<widest_uint>(first) + static_cast<widest_uint>(at));
  }
  TEST_FUNC static constexpr Index read(const int*, Index, Index at) { return Numbers<Number>::number(count(at)); }
};

struct DiscardModel : Numbers<int>
{
  static constexpr bool reads = false;
  static constexpr bool writes = true;
  TEST_FUNC static constexpr void write(int*, Index, Index, int) {}
};

// Goes backwards from the third index, and wraps round.
TEST_FUNC constexpr Index scrambled(Index length, Index at)
{
  return at <= 2 ? 2 - at : length + 2 - at;
}

template <class Number>
struct Scramble
{
  using index_type = Number;
  Number length;
  TEST_FUNC constexpr Number size() const noexcept { return length; }
  TEST_FUNC constexpr Number operator()(Number at) const noexcept
  {
    return static_cast<Number>(scrambled(static_cast<Index>(length), static_cast<Index>(at)));
  }
};

template <class Number>
struct ShuffleModel : Numbers<Number>
{
  TEST_FUNC static constexpr Scramble<Number> bijection(Index length) { return {static_cast<Number>(length)}; }
  TEST_FUNC static constexpr Index read(const int*, Index length, Index at) { return scrambled(length, at); }
};

// In each functor, `State` is int, or Watched to see whether it is used after its life has ended.
template <class State>
struct Record
{
  int* cells;
  State extra;
  TEST_FUNC constexpr void operator()(Index at, int number) const noexcept { record(cells, at, number + extra); }
};

template <class State>
struct TabulateModel : DiscardModel
{
  TEST_FUNC static constexpr Record<State> function(int* cells) { return {cells, 9}; }
  TEST_FUNC static constexpr Index extent(Index) { return record_cells; }
  TEST_FUNC static constexpr void write(int* cells, Index, Index at, int number) { record(cells, at, number + 9); }
};

// An adaptor that only changes which element of its base is where.
template <class Base, class Order>
struct Reordered : Base
{
  TEST_FUNC static constexpr Index extent(Index length) { return Base::extent(Order::base_length(length)); }
  TEST_FUNC static constexpr auto base(int* cells, Index length, Index place)
  {
    return Base::make(cells, Order::base_length(length), place);
  }
  TEST_FUNC static constexpr Index read(const int* cells, Index length, Index at)
  {
    return Base::read(cells, Order::base_length(length), Order::place(length, at));
  }
  TEST_FUNC static constexpr void write(int* cells, Index length, Index at, int number)
  {
    Base::write(cells, Order::base_length(length), Order::place(length, at), number);
  }
};

template <Index stride>
struct Strides
{
  TEST_FUNC static constexpr Index base_length(Index length) { return length * (stride < 0 ? -stride : stride) + 1; }
  TEST_FUNC static constexpr Index place(Index length, Index at) { return (stride < 0 ? at - length : at) * stride; }
};

struct Backwards
{
  TEST_FUNC static constexpr Index base_length(Index length) { return length; }
  TEST_FUNC static constexpr Index place(Index length, Index at) { return length - 1 - at; }
};

struct Shifted
{
  TEST_FUNC static constexpr Index base_length(Index length) { return length + 2; }
  TEST_FUNC static constexpr Index place(Index, Index at) { return at + 2; }
};

struct Scrambled
{
  struct Cursor
  {
    using value_type = Index;
    Index at;
    Index length;
    TEST_FUNC constexpr Index read() const { return scrambled(length, at); }
    TEST_FUNC constexpr void moved() const {}
  };

  TEST_FUNC static constexpr Iterator<Cursor> indices(Index length, Index at) { return {{at, length}}; }
  TEST_FUNC static constexpr Index base_length(Index length) { return length; }
  TEST_FUNC static constexpr Index place(Index length, Index at) { return scrambled(length, at); }
};

// An adaptor that yields a number for each element of its base.
template <class Base, int factor, int addend>
struct Mapped : Numbers<Index>
{
  TEST_FUNC static constexpr Index extent(Index length) { return Base::extent(length); }
  TEST_FUNC static constexpr Index read(const int* cells, Index length, Index at)
  {
    return factor * Base::read(cells, length, at) + addend;
  }
};

// A permutation with `Base` for its indices.
template <class Base>
struct IndexedModel : Mapped<Base, 1, 1000>
{
  TEST_FUNC static constexpr Counting elements() { return {{1000}}; }
};

template <class Base, class State>
struct Scale
{
  State factor;
  TEST_FUNC constexpr Index operator()(const typename Base::Value& value) const noexcept
  {
    return factor * Base::number(value) + 1;
  }
};

template <class Base, class State>
struct TransformModel : Mapped<Base, 3, 1>
{
  TEST_FUNC static constexpr Scale<Base, State> function() { return {3}; }
};

template <class Base, class State>
struct Encode
{
  State addend;
  TEST_FUNC constexpr typename Base::Value operator()(Index number) const noexcept
  {
    return Base::value(static_cast<int>(number + addend));
  }
};

template <class Base, class State>
struct TransformOutputModel : DiscardModel
{
  TEST_FUNC static constexpr Encode<Base, State> function() { return {5}; }
  TEST_FUNC static constexpr Index extent(Index length) { return Base::extent(length); }
  TEST_FUNC static constexpr void write(int* cells, Index length, Index at, int number)
  {
    Base::write(cells, length, at, number + 5);
  }
};

template <class Base, class State>
struct Decode
{
  State addend;
  TEST_FUNC constexpr Index operator()(const typename Base::Value& value) const noexcept
  {
    return Base::number(value) + addend;
  }
};

// The two functors undo each other, so that algorithms can move its elements about.
template <class Base, class State>
struct TransformInputOutputModel : Mapped<Base, 1, 7>
{
  static constexpr bool writes = true;
  TEST_FUNC static constexpr Decode<Base, State> input() { return {7}; }
  TEST_FUNC static constexpr Encode<Base, State> output() { return {-7}; }
  TEST_FUNC static constexpr void write(int* cells, Index length, Index at, int number)
  {
    Base::write(cells, length, at, number - 7);
  }
};

// Two ranges side by side. The number of a pair orders it as a tuple is ordered, while its second is below 1000.
template <class First, class Second>
struct Paired
{
  TEST_FUNC static constexpr Index extent(Index length) { return First::extent(length) + Second::extent(length); }
  TEST_FUNC static constexpr auto second(int* cells, Index length, Index at)
  {
    return Second::make(cells + First::extent(length), length, at);
  }
  TEST_FUNC static constexpr Index read(const int* cells, Index length, Index at)
  {
    return 1000 * First::read(cells, length, at) + Second::read(cells + First::extent(length), length, at);
  }
};

// `Tuples` has a library's `Tuple` and its `get`.
template <class First, class Second, class Tuples>
struct ZipModel : Paired<First, Second>
{
  using Value = typename Tuples::template Tuple<typename First::Value, typename Second::Value>;
  static constexpr bool reads = First::reads && Second::reads;
  static constexpr bool writes = First::writes && Second::writes;

  TEST_FUNC static constexpr Value value(int number) { return Value(First::value(number), Second::value(number / 2)); }
  TEST_FUNC static constexpr Value add(const Value& a, const Value& b)
  {
    return Value(First::add(Tuples::template get<0>(a), Tuples::template get<0>(b)),
                 Second::add(Tuples::template get<1>(a), Tuples::template get<1>(b)));
  }
  TEST_FUNC static constexpr Index number(const Value& value)
  {
    return 1000 * First::number(Tuples::template get<0>(value)) + Second::number(Tuples::template get<1>(value));
  }
  TEST_FUNC static constexpr void write(int* cells, Index length, Index at, int number)
  {
    First::write(cells, length, at, number);
    Second::write(cells + First::extent(length), length, at, number / 2);
  }
};

template <class First, class Second, class State>
struct Combine
{
  State factor;
  TEST_FUNC constexpr Index operator()(const typename First::Value& a, const typename Second::Value& b) const noexcept
  {
    return factor * First::number(a) + Second::number(b);
  }
};

template <class First, class Second, class State>
struct ZipTransformModel : Paired<First, Second>, Numbers<Index>
{
  using Paired<First, Second>::extent;
  TEST_FUNC static constexpr Combine<First, Second, State> function() { return {1000}; }
};

// What goes beside a range in a zip. It must be able to be as long, and be in the same system.
template <class Base, class = void>
struct CompanionOf
{
  using type = Pointer;
};
template <class Base>
struct CompanionOf<Base, lib::enable_if_t<is_same<typename Base::Companion, Base>>>
{
  using type = Base;
};
template <class Base>
using Companion = typename CompanionOf<Base>::type;
} // namespace test

#endif
