// Generated from the vocabulary catalogue entry; do not edit.
// [ptx.signature] Each report_mechanism tag has a type of its own.
// REQUIRES: cccl-3.4.3, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

template <class A, class B>
constexpr bool differ = true;

template <class A>
constexpr bool differ<A, A> = false;

static_assert(differ<decltype(ptx::mbarrier_report_disabled), decltype(ptx::mbarrier_report_valid_per_16bytes_8)>);
static_assert(differ<decltype(ptx::mbarrier_report_disabled), decltype(ptx::mbarrier_report_valid_per_16bytes_80)>);
static_assert(differ<decltype(ptx::mbarrier_report_disabled), decltype(ptx::mbarrier_report_valid_per_16bytes_8000)>);
static_assert(
    differ<decltype(ptx::mbarrier_report_disabled), decltype(ptx::mbarrier_report_valid_per_16bytes_80000000)>);
static_assert(differ<decltype(ptx::mbarrier_report_disabled), decltype(ptx::mbarrier_report_valid_per_element_ff)>);
static_assert(
    differ<decltype(ptx::mbarrier_report_valid_per_16bytes_8), decltype(ptx::mbarrier_report_valid_per_16bytes_80)>);
static_assert(
    differ<decltype(ptx::mbarrier_report_valid_per_16bytes_8), decltype(ptx::mbarrier_report_valid_per_16bytes_8000)>);
static_assert(differ<decltype(ptx::mbarrier_report_valid_per_16bytes_8),
                     decltype(ptx::mbarrier_report_valid_per_16bytes_80000000)>);
static_assert(
    differ<decltype(ptx::mbarrier_report_valid_per_16bytes_8), decltype(ptx::mbarrier_report_valid_per_element_ff)>);
static_assert(
    differ<decltype(ptx::mbarrier_report_valid_per_16bytes_80), decltype(ptx::mbarrier_report_valid_per_16bytes_8000)>);
static_assert(differ<decltype(ptx::mbarrier_report_valid_per_16bytes_80),
                     decltype(ptx::mbarrier_report_valid_per_16bytes_80000000)>);
static_assert(
    differ<decltype(ptx::mbarrier_report_valid_per_16bytes_80), decltype(ptx::mbarrier_report_valid_per_element_ff)>);
static_assert(differ<decltype(ptx::mbarrier_report_valid_per_16bytes_8000),
                     decltype(ptx::mbarrier_report_valid_per_16bytes_80000000)>);
static_assert(
    differ<decltype(ptx::mbarrier_report_valid_per_16bytes_8000), decltype(ptx::mbarrier_report_valid_per_element_ff)>);
static_assert(differ<decltype(ptx::mbarrier_report_valid_per_16bytes_80000000),
                     decltype(ptx::mbarrier_report_valid_per_element_ff)>);
