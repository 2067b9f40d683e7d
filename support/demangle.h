// Readable type names for failure messages.
#ifndef CCCL_CONFORM_DEMANGLE_H
#define CCCL_CONFORM_DEMANGLE_H

#include "harness/platform.h"

namespace test
{
// Characters that need not end in a null.
struct Text
{
  const char* data;
  int size;

  TEST_FUNC constexpr bool contains(const char* needle) const
  {
    for (int start = 0; start < size; ++start)
    {
      int length = 0;
      while (needle[length] != '\0' && start + length < size && data[start + length] == needle[length])
        ++length;
      if (needle[length] == '\0')
        return true;
    }
    return false;
  }
};

namespace detail
{
// Every supported compiler spells a signature as "... [with T = name]" or "... [T = name]".
TEST_FUNC TEST_NOINLINE inline Text template_argument(const char* signature)
{
  int begin = 0;
  while (signature[begin] != '\0' && signature[begin] != '=')
    ++begin;
  int end = begin;
  while (signature[end] != '\0')
    ++end;
  if (end - begin < 4)
    return {signature, end};
  return {signature + begin + 2, end - begin - 3};
}

template <class T>
TEST_FUNC const char* signature()
{
  return __PRETTY_FUNCTION__;
}
} // namespace detail

// The name of T, with its qualifiers, in host, device and NVRTC code. It needs neither RTTI nor a library.
template <class T>
TEST_FUNC Text type_name()
{
  return detail::template_argument(detail::signature<T>());
}
} // namespace test

#if !TEST_MODE_NVRTC
#  include <stdlib.h>
#  include <string.h>
#  if __has_include(<cxxabi.h>) && !defined(TEST_NO_CXXABI)
#    include <cxxabi.h>
#    define TEST_HAS_CXXABI 1
#  else
#    define TEST_HAS_CXXABI 0
#  endif

namespace test
{
// A `typeid(x).name()` made readable, for types that are only known at run time. Host code only.
// Without <cxxabi.h>, or for a string that is no mangled name, it is the name as given.
class Demangled
{
public:
  explicit Demangled(const char* mangled) : mangled_(mangled)
  {
#  if TEST_HAS_CXXABI
    readable_ = abi::__cxa_demangle(mangled, nullptr, nullptr, nullptr);
#  endif
  }
  Demangled(const Demangled&) = delete;
  Demangled& operator=(const Demangled&) = delete;
  ~Demangled() { free(readable_); }

  const char* c_str() const { return readable_ != nullptr ? readable_ : mangled_; }
  Text text() const { return {c_str(), static_cast<int>(strlen(c_str()))}; }

private:
  const char* mangled_;
  char* readable_ = nullptr;
};

inline Demangled demangle(const char* mangled)
{
  return Demangled(mangled);
}
} // namespace test
#endif

#endif
