// Generated from the vocabulary catalogue entry; do not edit.
// [ptx.signature] Each op tag has a type of its own.
// REQUIRES: cccl-2.8, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

template <class A, class B>
constexpr bool differ = true;

template <class A>
constexpr bool differ<A, A> = false;

static_assert(differ<decltype(ptx::op_add), decltype(ptx::op_and_op)>);
static_assert(differ<decltype(ptx::op_add), decltype(ptx::op_dec)>);
static_assert(differ<decltype(ptx::op_add), decltype(ptx::op_inc)>);
static_assert(differ<decltype(ptx::op_add), decltype(ptx::op_max)>);
static_assert(differ<decltype(ptx::op_add), decltype(ptx::op_min)>);
static_assert(differ<decltype(ptx::op_add), decltype(ptx::op_or_op)>);
static_assert(differ<decltype(ptx::op_add), decltype(ptx::op_xor_op)>);
static_assert(differ<decltype(ptx::op_and_op), decltype(ptx::op_dec)>);
static_assert(differ<decltype(ptx::op_and_op), decltype(ptx::op_inc)>);
static_assert(differ<decltype(ptx::op_and_op), decltype(ptx::op_max)>);
static_assert(differ<decltype(ptx::op_and_op), decltype(ptx::op_min)>);
static_assert(differ<decltype(ptx::op_and_op), decltype(ptx::op_or_op)>);
static_assert(differ<decltype(ptx::op_and_op), decltype(ptx::op_xor_op)>);
static_assert(differ<decltype(ptx::op_dec), decltype(ptx::op_inc)>);
static_assert(differ<decltype(ptx::op_dec), decltype(ptx::op_max)>);
static_assert(differ<decltype(ptx::op_dec), decltype(ptx::op_min)>);
static_assert(differ<decltype(ptx::op_dec), decltype(ptx::op_or_op)>);
static_assert(differ<decltype(ptx::op_dec), decltype(ptx::op_xor_op)>);
static_assert(differ<decltype(ptx::op_inc), decltype(ptx::op_max)>);
static_assert(differ<decltype(ptx::op_inc), decltype(ptx::op_min)>);
static_assert(differ<decltype(ptx::op_inc), decltype(ptx::op_or_op)>);
static_assert(differ<decltype(ptx::op_inc), decltype(ptx::op_xor_op)>);
static_assert(differ<decltype(ptx::op_max), decltype(ptx::op_min)>);
static_assert(differ<decltype(ptx::op_max), decltype(ptx::op_or_op)>);
static_assert(differ<decltype(ptx::op_max), decltype(ptx::op_xor_op)>);
static_assert(differ<decltype(ptx::op_min), decltype(ptx::op_or_op)>);
static_assert(differ<decltype(ptx::op_min), decltype(ptx::op_xor_op)>);
static_assert(differ<decltype(ptx::op_or_op), decltype(ptx::op_xor_op)>);
