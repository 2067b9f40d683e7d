// cuda::offset_iterator: an iterator that stands at `base + offset`. For C++17 and CCCL 3.0 or later.
//
// An integer offset takes every move, so the base need not be movable where the iterator is moved. An indirect offset,
// such as a pointer, is read at each access, so a kernel can write it after the iterator was made; the base then moves.
#ifndef CCCL_CONFORM_CUDA_OFFSET_ITERATOR_H
#define CCCL_CONFORM_CUDA_OFFSET_ITERATOR_H

#include <cuda/std/version>

#if !defined(CCCL_VERSION) || CCCL_VERSION < 3000000
#  error "<cuda/offset_iterator.h> needs CCCL 3.0 or later"
#endif

#include <cuda/std/cstddef>
#include <cuda/std/iterator>
#include <cuda/std/optional>
#include <cuda/std/type_traits>
#include <cuda/std/utility>

// The language ties <=> to ::std::strong_ordering, which NVRTC does not have.
#if defined(__cpp_impl_three_way_comparison) && __has_include(<compare>) && !defined(__CUDACC_RTC__)
#  include <compare>
#  define OFFSET_ITERATOR_HAS_THREE_WAY
#endif

// Under a host compiler, Thrust's headers may need a CUDA toolkit that is not there.
#if defined(__CUDACC__) && !defined(__CUDACC_RTC__) && __has_include(<thrust/iterator/iterator_traits.h>)
#  include <thrust/iterator/iterator_traits.h>
#  define OFFSET_ITERATOR_HAS_THRUST
#endif

#ifdef __CUDACC__
#  define OFFSET_ITERATOR_API __host__ __device__ constexpr
#else
#  define OFFSET_ITERATOR_API constexpr
#endif

// Marks a function that calls the base or the offset, either of which may exist on the host or the device alone.
#if defined(__NVCC__) && !defined(__CUDACC_RTC__)
#  define OFFSET_ITERATOR_EITHER_SIDE _Pragma("nv_exec_check_disable")
#else
#  define OFFSET_ITERATOR_EITHER_SIDE
#endif

namespace cuda
{
namespace offset_iterator_detail
{
template <bool Condition>
using when = std::enable_if_t<Condition, int>;

// A type that is no iterator gets a difference type too, so that it reaches the class's own message.
template <class Iter, class = void>
struct difference
{
  using type = std::ptrdiff_t;
};
template <class Iter>
struct difference<Iter, std::void_t<std::iter_difference_t<Iter>>>
{
  using type = std::iter_difference_t<Iter>;
};

// Thrust's iterators declare random access without always modelling the concept, and their tags name a system.
template <class Iter, class = void>
struct category
{
  static constexpr bool declared = false;
  using type = std::random_access_iterator_tag;
};
template <class Iter>
struct category<Iter, std::void_t<typename Iter::iterator_category>>
{
  using tag = typename Iter::iterator_category;
  static constexpr bool declared = std::is_convertible_v<tag, std::random_access_iterator_tag>;
  // Never contiguous: an algorithm would take the address at once, and so read the offset too early.
  using type = std::conditional_t<declared && !std::is_convertible_v<tag, std::contiguous_iterator_tag>, tag,
                                  std::random_access_iterator_tag>;
};

template <class Offset, class = void>
inline constexpr bool is_indirect = false;
template <class Offset>
inline constexpr bool is_indirect<Offset, std::enable_if_t<std::indirectly_readable<Offset>>> =
    std::is_integral_v<std::iter_value_t<Offset>>;

template <class Offset, bool = is_indirect<Offset>>
inline constexpr bool reads_nothrow = true;
template <class Offset>
inline constexpr bool reads_nothrow<Offset, true> =
    noexcept(static_cast<std::iter_value_t<Offset>>(*std::declval<const Offset&>()));

// An offset converts if it keeps its kind and cannot lose its value.
template <class From, class To, class = void>
inline constexpr bool offset_converts = false;
template <class From, class To>
inline constexpr bool offset_converts<From, To, std::void_t<decltype(To{std::declval<const From&>()})>> =
    std::is_convertible_v<const From&, To> && is_indirect<From> == is_indirect<To>;

template <class Iter, class Offset>
using widened = std::conditional_t<std::is_integral_v<Offset>, typename difference<Iter>::type, Offset>;

template <class A, class B>
using distance = decltype(std::declval<const A&>() - std::declval<const B&>());
} // namespace offset_iterator_detail

template <class Iter, class Offset = typename offset_iterator_detail::difference<Iter>::type>
class offset_iterator
{
  static_assert(offset_iterator_detail::category<Iter>::declared || std::random_access_iterator<Iter>,
                "cuda::offset_iterator: the base must be a random-access iterator");
  static_assert(std::is_integral_v<Offset> || offset_iterator_detail::is_indirect<Offset>,
                "cuda::offset_iterator: the offset must be an integer, or indirectly readable to one");

public:
  using value_type = std::iter_value_t<Iter>;
  using difference_type = std::iter_difference_t<Iter>;
  using reference = std::iter_reference_t<Iter>;
  using pointer = std::conditional_t<std::is_lvalue_reference_v<reference>, std::add_pointer_t<reference>, void>;
  // No iterator_concept: where there is one, Thrust ignores the system in this tag.
  using iterator_category = typename offset_iterator_detail::category<Iter>::type;

private:
  template <class, class>
  friend class offset_iterator;

  template <bool Condition>
  using when = offset_iterator_detail::when<Condition>;
  template <class Other>
  using distance_to = offset_iterator_detail::distance<Iter, Other>;

  static constexpr bool indirect = offset_iterator_detail::is_indirect<Offset>;
  static constexpr bool copyable = std::is_copy_constructible_v<Iter> && std::is_copy_constructible_v<Offset>;
  // An iterator needs a default constructor, even if its offset has none.
  static constexpr bool boxed = !std::is_default_constructible_v<Offset>;
  using stored_offset = std::conditional_t<boxed, std::optional<Offset>, Offset>;
  using old_position = std::conditional_t<copyable, offset_iterator, void>;

  static constexpr bool nothrow_copy =
      !copyable || (std::is_nothrow_copy_constructible_v<Iter> && std::is_nothrow_copy_constructible_v<Offset>);
  static constexpr bool nothrow_take =
      std::is_nothrow_move_constructible_v<Iter> && std::is_nothrow_move_constructible_v<Offset>;
  static constexpr bool nothrow_read = offset_iterator_detail::reads_nothrow<Offset>;
  static constexpr bool nothrow_locate = nothrow_read && noexcept(std::declval<const Iter&>() + difference_type());
  static constexpr bool nothrow_access = nothrow_locate && noexcept(*std::declval<Iter>());
  static constexpr bool nothrow_increment = !indirect || noexcept(++std::declval<Iter&>());
  static constexpr bool nothrow_decrement = !indirect || noexcept(--std::declval<Iter&>());
  static constexpr bool nothrow_add = !indirect || noexcept(std::declval<Iter&>() += difference_type());
  static constexpr bool nothrow_subtract = !indirect || noexcept(std::declval<Iter&>() -= difference_type());
  template <class I, class O>
  static constexpr bool nothrow_distance = nothrow_read && offset_iterator_detail::reads_nothrow<O> &&
                                           noexcept(std::declval<const Iter&>() - std::declval<const I&>());
  template <class I, class O>
  static constexpr bool nothrow_swap = nothrow_locate && offset_iterator<I, O>::nothrow_locate &&
                                       noexcept(std::ranges::iter_swap(std::declval<Iter>(), std::declval<I>()));

public:
  OFFSET_ITERATOR_EITHER_SIDE
  template <class I = Iter, when<std::is_default_constructible_v<I>> = 0>
  OFFSET_ITERATOR_API offset_iterator() noexcept(std::is_nothrow_default_constructible_v<I> &&
                                                 std::is_nothrow_default_constructible_v<stored_offset>)
      : base_(), offset_()
  {
  }

  OFFSET_ITERATOR_EITHER_SIDE
  OFFSET_ITERATOR_API offset_iterator(Iter base, Offset offset) noexcept(nothrow_take)
      : base_(std::move(base)), offset_(std::move(offset))
  {
  }

  // Lets `offset_iterator{base, size}` take an unsigned size, which braces would refuse to narrow.
  OFFSET_ITERATOR_EITHER_SIDE
  template <class Integer, when<std::is_integral_v<Integer> && std::is_same_v<Offset, difference_type>> = 0>
  OFFSET_ITERATOR_API offset_iterator(Iter base, Integer offset) noexcept(nothrow_take)
      : base_(std::move(base)), offset_(static_cast<Offset>(offset))
  {
  }

  OFFSET_ITERATOR_EITHER_SIDE
  template <class O = Offset, when<std::is_integral_v<O>> = 0>
  OFFSET_ITERATOR_API explicit offset_iterator(Iter base) noexcept(nothrow_take) : base_(std::move(base)), offset_()
  {
  }

  OFFSET_ITERATOR_EITHER_SIDE
  template <class I, class O,
            when<std::is_convertible_v<const I&, Iter> && offset_iterator_detail::offset_converts<O, Offset>> = 0>
  OFFSET_ITERATOR_API
  offset_iterator(const offset_iterator<I, O>& other) noexcept(std::is_nothrow_constructible_v<Iter, const I&> &&
                                                               std::is_nothrow_constructible_v<Offset, const O&>)
      : base_(other.base_), offset_(other.source())
  {
  }

  [[nodiscard]] OFFSET_ITERATOR_API const Iter& base() const& noexcept { return base_; }

  OFFSET_ITERATOR_EITHER_SIDE
  [[nodiscard]] OFFSET_ITERATOR_API Iter base() && noexcept(std::is_nothrow_move_constructible_v<Iter>)
  {
    return std::move(base_);
  }

  OFFSET_ITERATOR_EITHER_SIDE
  [[nodiscard]] OFFSET_ITERATOR_API difference_type offset() const noexcept(nothrow_read)
  {
    if constexpr (indirect)
      return static_cast<difference_type>(static_cast<std::iter_value_t<Offset>>(*source()));
    else
      return static_cast<difference_type>(offset_);
  }

  [[nodiscard]] OFFSET_ITERATOR_API reference operator*() const noexcept(nothrow_access) { return (*this)[0]; }

  OFFSET_ITERATOR_EITHER_SIDE
  [[nodiscard]] OFFSET_ITERATOR_API reference operator[](difference_type n) const noexcept(nothrow_access)
  {
    return *(base_ + static_cast<difference_type>(offset() + n));
  }

  // The result is `pointer`, but with that name nvcc warns of a [[nodiscard]] void when the base yields values.
  template <class R = reference, when<std::is_lvalue_reference_v<R>> = 0>
  [[nodiscard]] OFFSET_ITERATOR_API std::add_pointer_t<R> operator->() const noexcept(nothrow_access)
  {
    return __builtin_addressof(**this);
  }

  OFFSET_ITERATOR_EITHER_SIDE
  OFFSET_ITERATOR_API offset_iterator& operator++() noexcept(nothrow_increment)
  {
    if constexpr (indirect)
      ++base_;
    else
      offset_ = static_cast<Offset>(offset_ + 1);
    return *this;
  }

  OFFSET_ITERATOR_EITHER_SIDE
  OFFSET_ITERATOR_API offset_iterator& operator--() noexcept(nothrow_decrement)
  {
    if constexpr (indirect)
      --base_;
    else
      offset_ = static_cast<Offset>(offset_ - 1);
    return *this;
  }

  OFFSET_ITERATOR_EITHER_SIDE
  OFFSET_ITERATOR_API offset_iterator& operator+=(difference_type n) noexcept(nothrow_add)
  {
    if constexpr (indirect)
      base_ += n;
    else
      offset_ = static_cast<Offset>(offset() + n);
    return *this;
  }

  OFFSET_ITERATOR_EITHER_SIDE
  OFFSET_ITERATOR_API offset_iterator& operator-=(difference_type n) noexcept(nothrow_subtract)
  {
    if constexpr (indirect)
      base_ -= n;
    else
      offset_ = static_cast<Offset>(offset() - n);
    return *this;
  }

  // With a move-only offset there is no copy to return, so the postfix forms return void.
  OFFSET_ITERATOR_EITHER_SIDE
  OFFSET_ITERATOR_API old_position operator++(int) noexcept(nothrow_copy && nothrow_increment)
  {
    if constexpr (copyable)
    {
      offset_iterator old = *this;
      ++*this;
      return old;
    }
    else
      ++*this;
  }

  OFFSET_ITERATOR_EITHER_SIDE
  OFFSET_ITERATOR_API old_position operator--(int) noexcept(nothrow_copy && nothrow_decrement)
  {
    if constexpr (copyable)
    {
      offset_iterator old = *this;
      --*this;
      return old;
    }
    else
      --*this;
  }

  OFFSET_ITERATOR_EITHER_SIDE
  [[nodiscard]] friend OFFSET_ITERATOR_API offset_iterator operator+(offset_iterator it,
                                                                     difference_type n) noexcept(nothrow_take &&
                                                                                                 nothrow_add)
  {
    it += n;
    return it;
  }

  OFFSET_ITERATOR_EITHER_SIDE
  [[nodiscard]] friend OFFSET_ITERATOR_API offset_iterator operator+(difference_type n,
                                                                     offset_iterator it) noexcept(nothrow_take &&
                                                                                                  nothrow_add)
  {
    it += n;
    return it;
  }

  OFFSET_ITERATOR_EITHER_SIDE
  [[nodiscard]] friend OFFSET_ITERATOR_API offset_iterator operator-(offset_iterator it,
                                                                     difference_type n) noexcept(nothrow_take &&
                                                                                                 nothrow_subtract)
  {
    it -= n;
    return it;
  }

  // Subtracts the parts, so that neither base has to be moved.
  OFFSET_ITERATOR_EITHER_SIDE
  template <class I, class O, class Distance = distance_to<I>>
  [[nodiscard]] OFFSET_ITERATOR_API Distance operator-(const offset_iterator<I, O>& other) const
      noexcept(nothrow_distance<I, O>)
  {
    if (offsets_cancel(other))
      return base_ - other.base_;
    return static_cast<Distance>((base_ - other.base_) + (offset() - other.offset()));
  }

  // Pointers move anywhere, and comparing two takes fewer instructions than counting the elements between them.
#define OFFSET_ITERATOR_COMPARISON(Result, op)                                                                         \
  template <class I, class O, class = distance_to<I>>                                                                  \
  [[nodiscard]] OFFSET_ITERATOR_API Result operator op(const offset_iterator<I, O>& other)                             \
      const noexcept(nothrow_distance<I, O>)                                                                           \
  {                                                                                                                    \
    if constexpr (std::is_pointer_v<Iter> && std::is_pointer_v<I>)                                                     \
      if (!offsets_cancel(other))                                                                                      \
        return position() op other.position();                                                                         \
    return (*this - other) op 0;                                                                                       \
  }
  OFFSET_ITERATOR_COMPARISON(bool, ==)
  OFFSET_ITERATOR_COMPARISON(bool, !=)
  OFFSET_ITERATOR_COMPARISON(bool, <)
  OFFSET_ITERATOR_COMPARISON(bool, >)
  OFFSET_ITERATOR_COMPARISON(bool, <=)
  OFFSET_ITERATOR_COMPARISON(bool, >=)
#ifdef OFFSET_ITERATOR_HAS_THREE_WAY
  OFFSET_ITERATOR_COMPARISON(::std::strong_ordering, <=>)
#endif
#undef OFFSET_ITERATOR_COMPARISON

  // The sentinel stands at the base. An indirect offset never moves towards it, so only an integer one has these.
#define OFFSET_ITERATOR_SENTINEL(Result, op)                                                                           \
  template <class O = Offset, when<std::is_integral_v<O>> = 0>                                                         \
  [[nodiscard]] friend OFFSET_ITERATOR_API Result operator op(const offset_iterator& it,                               \
                                                              std::default_sentinel_t) noexcept                        \
  {                                                                                                                    \
    return it.offset() op 0;                                                                                           \
  }                                                                                                                    \
  template <class O = Offset, when<std::is_integral_v<O>> = 0>                                                         \
  [[nodiscard]] friend OFFSET_ITERATOR_API Result operator op(std::default_sentinel_t,                                 \
                                                              const offset_iterator& it) noexcept                      \
  {                                                                                                                    \
    return 0 op it.offset();                                                                                           \
  }
  OFFSET_ITERATOR_SENTINEL(bool, ==)
  OFFSET_ITERATOR_SENTINEL(bool, !=)
  OFFSET_ITERATOR_SENTINEL(difference_type, -)
#undef OFFSET_ITERATOR_SENTINEL

  OFFSET_ITERATOR_EITHER_SIDE
  [[nodiscard]] friend OFFSET_ITERATOR_API std::iter_rvalue_reference_t<Iter>
  iter_move(const offset_iterator& it) noexcept(nothrow_locate &&
                                                noexcept(std::ranges::iter_move(std::declval<Iter>())))
  {
    return std::ranges::iter_move(it.position());
  }

  template <class I, class O, when<std::indirectly_swappable<Iter, I>> = 0>
  friend OFFSET_ITERATOR_API void iter_swap(const offset_iterator& a,
                                            const offset_iterator<I, O>& b) noexcept(nothrow_swap<I, O>)
  {
    a.swap_elements(b);
  }

private:
  OFFSET_ITERATOR_EITHER_SIDE
  [[nodiscard]] OFFSET_ITERATOR_API Iter position() const { return base_ + offset(); }

  OFFSET_ITERATOR_EITHER_SIDE
  template <class I, class O>
  OFFSET_ITERATOR_API void swap_elements(const offset_iterator<I, O>& other) const
  {
    std::ranges::iter_swap(position(), other.position());
  }

  // Host code, such as Thrust's `last - first`, must not follow a pointer to device memory when it need not.
  template <class I, class O>
  [[nodiscard]] OFFSET_ITERATOR_API bool offsets_cancel([[maybe_unused]] const offset_iterator<I, O>& other) const
  {
#ifndef __CUDA_ARCH__
    if constexpr (std::is_pointer_v<Offset> && std::is_same_v<Offset, O>)
      return offset_ == other.offset_;
    else
#endif
      return false;
  }

  [[nodiscard]] OFFSET_ITERATOR_API const Offset& source() const noexcept
  {
    if constexpr (boxed)
      return *offset_;
    else
      return offset_;
  }

  Iter base_;
  stored_offset offset_;
};

template <class Iter, class Offset>
offset_iterator(Iter, Offset) -> offset_iterator<Iter, offset_iterator_detail::widened<Iter, Offset>>;

OFFSET_ITERATOR_EITHER_SIDE
template <class Iter, class Offset, class Result = offset_iterator<Iter, offset_iterator_detail::widened<Iter, Offset>>>
[[nodiscard]] OFFSET_ITERATOR_API Result
make_offset_iterator(Iter base, Offset offset) noexcept(std::is_nothrow_constructible_v<Result, Iter, Offset>)
{
  return Result(std::move(base), std::move(offset));
}
} // namespace cuda

#ifdef OFFSET_ITERATOR_HAS_THRUST
// Thrust runs an algorithm where the base lives. The iterators of <cuda/iterator> say that here, not in their tags.
THRUST_NAMESPACE_BEGIN
template <class Iter, class Offset>
struct iterator_system<::cuda::offset_iterator<Iter, Offset>> : iterator_system<Iter>
{
};
THRUST_NAMESPACE_END
#endif

#undef OFFSET_ITERATOR_API
#undef OFFSET_ITERATOR_EITHER_SIDE
#undef OFFSET_ITERATOR_HAS_THREE_WAY
#undef OFFSET_ITERATOR_HAS_THRUST

#endif
