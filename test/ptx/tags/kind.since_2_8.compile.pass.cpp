// Generated from the vocabulary catalogue entry; do not edit.
// [ptx.signature] Each kind tag has a type of its own.
// REQUIRES: cccl-2.8, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

template <class A, class B>
constexpr bool differ = true;

template <class A>
constexpr bool differ<A, A> = false;

static_assert(differ<decltype(ptx::kind_f16), decltype(ptx::kind_f8f6f4)>);
static_assert(differ<decltype(ptx::kind_f16), decltype(ptx::kind_i8)>);
static_assert(differ<decltype(ptx::kind_f16), decltype(ptx::kind_mxf4)>);
static_assert(differ<decltype(ptx::kind_f16), decltype(ptx::kind_mxf4nvf4)>);
static_assert(differ<decltype(ptx::kind_f16), decltype(ptx::kind_mxf8f6f4)>);
static_assert(differ<decltype(ptx::kind_f16), decltype(ptx::kind_tf32)>);
static_assert(differ<decltype(ptx::kind_f8f6f4), decltype(ptx::kind_i8)>);
static_assert(differ<decltype(ptx::kind_f8f6f4), decltype(ptx::kind_mxf4)>);
static_assert(differ<decltype(ptx::kind_f8f6f4), decltype(ptx::kind_mxf4nvf4)>);
static_assert(differ<decltype(ptx::kind_f8f6f4), decltype(ptx::kind_mxf8f6f4)>);
static_assert(differ<decltype(ptx::kind_f8f6f4), decltype(ptx::kind_tf32)>);
static_assert(differ<decltype(ptx::kind_i8), decltype(ptx::kind_mxf4)>);
static_assert(differ<decltype(ptx::kind_i8), decltype(ptx::kind_mxf4nvf4)>);
static_assert(differ<decltype(ptx::kind_i8), decltype(ptx::kind_mxf8f6f4)>);
static_assert(differ<decltype(ptx::kind_i8), decltype(ptx::kind_tf32)>);
static_assert(differ<decltype(ptx::kind_mxf4), decltype(ptx::kind_mxf4nvf4)>);
static_assert(differ<decltype(ptx::kind_mxf4), decltype(ptx::kind_mxf8f6f4)>);
static_assert(differ<decltype(ptx::kind_mxf4), decltype(ptx::kind_tf32)>);
static_assert(differ<decltype(ptx::kind_mxf4nvf4), decltype(ptx::kind_mxf8f6f4)>);
static_assert(differ<decltype(ptx::kind_mxf4nvf4), decltype(ptx::kind_tf32)>);
static_assert(differ<decltype(ptx::kind_mxf8f6f4), decltype(ptx::kind_tf32)>);
