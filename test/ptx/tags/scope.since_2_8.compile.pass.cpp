// Generated from the vocabulary catalogue entry; do not edit.
// [ptx.signature] Each scope tag has a type of its own.
// REQUIRES: cccl-2.8, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

template <class A, class B>
constexpr bool differ = true;

template <class A>
constexpr bool differ<A, A> = false;

static_assert(differ<decltype(ptx::scope_cluster), decltype(ptx::scope_cta)>);
static_assert(differ<decltype(ptx::scope_cluster), decltype(ptx::scope_gpu)>);
static_assert(differ<decltype(ptx::scope_cluster), decltype(ptx::scope_sys)>);
static_assert(differ<decltype(ptx::scope_cta), decltype(ptx::scope_gpu)>);
static_assert(differ<decltype(ptx::scope_cta), decltype(ptx::scope_sys)>);
static_assert(differ<decltype(ptx::scope_gpu), decltype(ptx::scope_sys)>);
