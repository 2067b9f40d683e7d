// What `audit` puts into a copy of the headers, at the start of each function that has a known defect. It is C++14, and
// includes nothing, because it goes into the user's own builds.
#ifndef CCCL_CONFORM_AUDIT_MARKS_H
#define CCCL_CONFORM_AUDIT_MARKS_H

#ifdef __CUDACC__
#  define CCCL_CONFORM_ANYWHERE __host__ __device__
#else
#  define CCCL_CONFORM_ANYWHERE
#endif

namespace cccl_conform_audit
{
#if defined(CCCL_ENABLE_ASSERTIONS) || defined(CCCL_ENABLE_DEVICE_ASSERTIONS) ||                                       \
    defined(CCCL_ENABLE_HOST_ASSERTIONS) || (defined(__CUDACC_DEBUG__) && !defined(NDEBUG))
constexpr bool has_assertions = true;
#else
constexpr bool has_assertions = false;
#endif

#if defined(CCCL_DISABLE_INT128_SUPPORT) || (defined(__CUDACC_RTC__) && !defined(__CUDACC_RTC_INT128__))
constexpr bool has_int128 = false;
#else
constexpr bool has_int128 = true;
#endif

template <class A, class B>
constexpr bool is_same = false;
template <class A>
constexpr bool is_same<A, A> = true;

template <class T, class = void>
constexpr bool is_integer = false;
template <class T>
constexpr bool is_integer<T, decltype(void(static_cast<T*>(nullptr)[0] << 1))> = !__is_class(T);

template <class T, bool = is_integer<T>>
constexpr bool is_signed = false;
template <class T>
constexpr bool is_signed<T, true> = T(-1) < T(1);

template <class T>
constexpr bool is_unsigned = is_integer<T> && !is_signed<T>;

template <class... Types>
constexpr bool any_underaligned = false;
template <class T, class... Others>
constexpr bool any_underaligned<T, Others...> =
    (__is_class(T) && alignof(T) < sizeof(T)) || any_underaligned<Others...>;
template <class T, class... Others>
constexpr bool any_underaligned<T&, Others...> = any_underaligned<T, Others...>;
template <class T, decltype(sizeof(0)) count, class... Others>
constexpr bool any_underaligned<T (&)[count], Others...> = any_underaligned<T, Others...>;

// Whether the name of T holds that text. It serves for types that need not be declared.
template <class T>
CCCL_CONFORM_ANYWHERE constexpr bool mentions(const char* text)
{
  for (const char* start = __PRETTY_FUNCTION__; *start != '\0'; ++start)
  {
    int length = 0;
    while (text[length] != '\0' && start[length] == text[length])
      ++length;
    if (text[length] == '\0')
      return true;
  }
  return false;
}

// An error, unlike a warning, cannot be switched off, and each compiler says what led to it.
template <int mark, bool is_reached, class... Arguments>
struct cccl_conform_mark
{
  static_assert(!is_reached, "cccl-conform: a known defect is reached");
};

// Nothing defines it, so its name stays in the code of whichever side makes the call.
template <int mark>
CCCL_CONFORM_ANYWHERE void cccl_conform_trace();
} // namespace cccl_conform_audit

// A call to it from device code could not be assembled, so there the host's trace leaves none.
#if defined(CCCL_CONFORM_TRACE_HOST) && defined(__CUDA_ARCH__)
#  define CCCL_CONFORM_MARK(...) static_cast<void>(0)
#elif defined(CCCL_CONFORM_TRACE_HOST) || defined(CCCL_CONFORM_TRACE_DEVICE)
#  define CCCL_CONFORM_MARK(mark, is_reached, ...)                                                                     \
    if ((is_reached) && !__builtin_is_constant_evaluated())                                                            \
    ::cccl_conform_audit::cccl_conform_trace<mark>()
#else
#  define CCCL_CONFORM_MARK(mark, is_reached, ...)                                                                     \
    static_cast<void>(sizeof(::cccl_conform_audit::cccl_conform_mark<mark, is_reached, __VA_ARGS__>))
#endif

#endif
