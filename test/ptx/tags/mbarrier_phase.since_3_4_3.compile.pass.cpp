// Generated from the vocabulary catalogue entry; do not edit.
// [ptx.signature] Each mbarrier_phase tag has a type of its own.
// REQUIRES: cccl-3.4.3, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

template <class A, class B>
constexpr bool differ = true;

template <class A>
constexpr bool differ<A, A> = false;

static_assert(differ<decltype(ptx::mbarrier_phase_conditional), decltype(ptx::mbarrier_phase_primary)>);
