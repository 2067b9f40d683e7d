// Turns each __builtin_assume in offline device code into an assertion. Include it before the library.
// A false assumption need not change the function's own code: it lets the optimiser break that of a caller.
#ifndef CCCL_CONFORM_CHECKED_ASSUMPTIONS_H
#define CCCL_CONFORM_CHECKED_ASSUMPTIONS_H

#if defined(__CUDA_ARCH__) && !defined(__CUDACC_RTC__)
// Global, since a call of the builtin may begin with `::`.
__host__ __device__ constexpr void test_check_assumption(bool holds, const char* text, const char* file, unsigned line)
{
  if (!holds)
    __assert_fail(text, file, line, "__builtin_assume");
}

// NOLINTNEXTLINE(bugprone-reserved-identifier)
#  define __builtin_assume(...) test_check_assumption(__VA_ARGS__, "it assumes " #__VA_ARGS__, __FILE__, __LINE__)
#endif

#endif
