// Generated from the vocabulary catalogue entry; do not edit.
// [ptx.signature] Each sem tag has a type of its own.
// REQUIRES: cccl-2.8, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

template <class A, class B>
constexpr bool differ = true;

template <class A>
constexpr bool differ<A, A> = false;

static_assert(differ<decltype(ptx::sem_acq_rel), decltype(ptx::sem_acquire)>);
static_assert(differ<decltype(ptx::sem_acq_rel), decltype(ptx::sem_relaxed)>);
static_assert(differ<decltype(ptx::sem_acq_rel), decltype(ptx::sem_release)>);
static_assert(differ<decltype(ptx::sem_acq_rel), decltype(ptx::sem_sc)>);
static_assert(differ<decltype(ptx::sem_acq_rel), decltype(ptx::sem_weak)>);
static_assert(differ<decltype(ptx::sem_acquire), decltype(ptx::sem_relaxed)>);
static_assert(differ<decltype(ptx::sem_acquire), decltype(ptx::sem_release)>);
static_assert(differ<decltype(ptx::sem_acquire), decltype(ptx::sem_sc)>);
static_assert(differ<decltype(ptx::sem_acquire), decltype(ptx::sem_weak)>);
static_assert(differ<decltype(ptx::sem_relaxed), decltype(ptx::sem_release)>);
static_assert(differ<decltype(ptx::sem_relaxed), decltype(ptx::sem_sc)>);
static_assert(differ<decltype(ptx::sem_relaxed), decltype(ptx::sem_weak)>);
static_assert(differ<decltype(ptx::sem_release), decltype(ptx::sem_sc)>);
static_assert(differ<decltype(ptx::sem_release), decltype(ptx::sem_weak)>);
static_assert(differ<decltype(ptx::sem_sc), decltype(ptx::sem_weak)>);
