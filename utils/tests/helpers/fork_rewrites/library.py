"""Other formulas, preconditions and overloads for the integer functions and for thrust::offset_iterator."""

from .editing import Edit, Rewrite

CEIL_DIV = "cuda/__cmath/ceil_div.h"
ROUND_UP = "cuda/__cmath/round_up.h"
ROUND_DOWN = "cuda/__cmath/round_down.h"
ITERATOR = "thrust/iterator/offset_iterator.h"

REWRITES = [
    Rewrite(
        "ceil_div_widens_narrow_operands",
        CEIL_DIV,
        [
            Edit(
                "if constexpr (_CUDA_VSTD::is_signed_v<_Prom>)",
                r"""
                if constexpr (sizeof(_UProm) < sizeof(unsigned long long))
                {
                  return static_cast<_Common>((static_cast<unsigned long long>(__a1) + __b1 - 1) / __b1);
                }
                else
                {
                  const _UProm __slack = (__b1 - __a1 % __b1) % __b1;
                  return static_cast<_Common>(__slack == 0 ? __a1 / __b1 : __a1 / __b1 + 1);
                }
                """,
                end=r"(?=\n\}\n)",
            )
        ],
        [
            "ceil_div/values/huge_divisor.folded.compile.pass.cpp",
            "ceil_div/values/huge_divisor.pass.cpp",
            "ceil_div/preconditions/zero_divisor.runfail.cpp",
        ],
    ),
    Rewrite(
        "ceil_div_traps_on_bad_operands",
        CEIL_DIV,
        [
            Edit(
                "_CCCL_ASSERT(__b",
                r"""
                #if defined(__CUDA_ARCH__) ? defined(CCCL_ENABLE_DEVICE_ASSERTIONS) \
                  : defined(CCCL_ENABLE_HOST_ASSERTIONS)
                bool __legal = __b > _Up{};
                if constexpr (_CUDA_VSTD::is_signed_v<_Tp>)
                {
                  __legal = __legal && !(__a < _Tp{});
                }
                if (!__legal)
                {
                  NV_IF_ELSE_TARGET(NV_IS_DEVICE, (::__trap();), (__builtin_trap();))
                }
                #endif
                """,
                end=r"(?=using _Common)",
            )
        ],
        [
            "ceil_div/values/huge_divisor.constexpr.compile.pass.cpp",
            "ceil_div/preconditions/legal_calls.pass.cpp",
            "ceil_div/preconditions/negative_dividend.runfail.cpp",
            "ceil_div/preconditions/zero_divisor.runfail.cpp",
        ],
        copy=1,
    ),
    Rewrite(
        "ceil_div_has_one_overload_for_enumerations",
        CEIL_DIV,
        [
            Edit(
                "::cuda::ceil_div(__a, _CUDA",
                r"""
                template <class _Tp, bool = _CUDA_VSTD::is_enum_v<_Tp>>
                struct __integer_of : _CUDA_VSTD::enable_if<_CUDA_VSTD::is_integral_v<_Tp>, _Tp>
                {};
                template <class _Tp>
                struct __integer_of<_Tp, true> : _CUDA_VSTD::underlying_type<_Tp>
                {};
                template <class _Tp, class _Up,
                          class _Left = typename __integer_of<_Tp>::type,
                          class _Right = typename __integer_of<_Up>::type,
                          _CUDA_VSTD::enable_if_t<_CUDA_VSTD::is_enum_v<_Tp> || _CUDA_VSTD::is_enum_v<_Up>, int> = 0>
                [[nodiscard]] _CCCL_HOST_DEVICE constexpr auto ceil_div(_Tp __a, _Up __b) noexcept
                {
                  return ::cuda::ceil_div(static_cast<_Left>(__a), static_cast<_Right>(__b));
                }
                """,
                r"//! @brief",
                r"(?=_LIBCUDACXX_END)",
            )
        ],
        [
            "ceil_div/signature/result_type.compile.pass.cpp",
            "ceil_div/signature/nodiscard.enum_dividend.fail.cpp",
            "ceil_div/signature/not_a_number.fail.cpp",
            "ceil_div/preconditions/negative_divisor.enum.runfail.cpp",
        ],
        copy=1,
    ),
    Rewrite(
        "round_up_adds_the_padding",
        ROUND_UP,
        [
            Edit(
                "auto __c ",
                r"""
                using _Wide          = _CUDA_VSTD::make_unsigned_t<_Prom>;
                const auto __value   = static_cast<_Wide>(__a);
                const _Wide __excess = __value % static_cast<_Wide>(__b);
                const _Wide __pad    = __excess ? static_cast<_Wide>(__b) - __excess : 0;
                _CCCL_ASSERT(__pad <= static_cast<_Wide>(_CUDA_VSTD::numeric_limits<_Common>::max()) - __value,
                             "the next multiple does not fit");
                return static_cast<_Common>(__value + __pad);
                """,
                end=r"(?=\n\}\n)",
            )
        ],
        [
            "ceil_div/round_up/values.folded.compile.pass.cpp",
            "ceil_div/round_up/overflow.runfail.cpp",
            "ceil_div/round_up/overflow.narrow.runfail.cpp",
        ],
    ),
    Rewrite(
        "round_up_detects_overflow_afterwards",
        ROUND_UP,
        [
            Edit(
                "auto __c ",
                r"""
                using _Wide = _CUDA_VSTD::make_unsigned_t<_Prom>;
                if (__a == _Tp{})
                {
                  return _Common{};
                }
                const auto __step  = static_cast<_Wide>(__b);
                const _Wide __next = (static_cast<_Wide>(__a) - 1) / __step * __step + __step;
                _CCCL_ASSERT(__next >= static_cast<_Wide>(__a), "round_up wrapped");
                _CCCL_ASSERT(__next <= static_cast<_Wide>(_CUDA_VSTD::numeric_limits<_Common>::max()), "too large");
                return static_cast<_Common>(__next);
                """,
                end=r"(?=\n\}\n)",
            )
        ],
        [
            "ceil_div/round_up/noexcept.compile.pass.cpp",
            "ceil_div/round_up/legal_calls.pass.cpp",
            "ceil_div/round_up/overflow.runfail.cpp",
            "ceil_div/round_up/overflow.narrow.runfail.cpp",
        ],
        copy=1,
    ),
    Rewrite(
        "round_down_subtracts_the_remainder",
        ROUND_DOWN,
        [
            Edit(
                "auto __c1 ",
                r"""
                const auto __value = static_cast<_UProm>(__a);
                return static_cast<_Common>(__value - __value % static_cast<_UProm>(__b));
                """,
                end=r"(?=\n\}\n)",
            )
        ],
        [
            "ceil_div/round_down/result_type.compile.pass.cpp",
            "ceil_div/round_down/legal_calls.pass.cpp",
            "ceil_div/round_down/zero_divisor.runfail.cpp",
        ],
    ),
    Rewrite(
        "round_down_masks_for_powers_of_two",
        ROUND_DOWN,
        [
            Edit(
                "auto __c1 ",
                r"""
                const auto __value = static_cast<_UProm>(__a);
                const auto __step  = static_cast<_UProm>(__b);
                if ((__step & (__step - 1)) == 0)
                {
                  return static_cast<_Common>(__value & ~(__step - 1));
                }
                return static_cast<_Common>(__value / __step * __step);
                """,
                end=r"(?=\n\}\n)",
            )
        ],
        ["ceil_div/round_down/values.folded.compile.pass.cpp", "ceil_div/round_down/zero_divisor.runfail.cpp"],
        copy=1,
    ),
    Rewrite(
        "iterator_steps_through_advance",
        ITERATOR,
        [
            Edit("void increment()", "void increment() { advance(1); }", end=r"\n  \}\n"),
            Edit("void decrement()", "void decrement() { advance(-1); }", end=r"\n  \}\n"),
        ],
        ["offset_iterator/thrust/decrement.pass.cpp"],
    ),
    Rewrite(
        "iterator_has_three_constructors",
        ITERATOR,
        [
            Edit(
                "offset_iterator(Iterator it =",
                r"""
                offset_iterator() : offset_iterator(Iterator{}) {}
                _CCCL_HOST_DEVICE offset_iterator(Iterator start)
                    : offset_iterator(::cuda::std::move(start), Offset{}) {}
                _CCCL_HOST_DEVICE offset_iterator(Iterator start, Offset shift)
                    : super_t(::cuda::std::move(start)), m_offset(::cuda::std::move(shift)) {}
                """,
                end=r"\n  \{\}",
            )
        ],
        ["offset_iterator/thrust/default_arguments.pass.cpp"],
    ),
    Rewrite(
        "iterator_computes_its_position_in_one_place",
        ITERATOR,
        [
            Edit(
                "reference dereference()",
                r"""
                Iterator position() const
                {
                  Iterator moved = this->base();
                  moved += offset_value();
                  return moved;
                }
                _CCCL_EXEC_CHECK_DISABLE
                _CCCL_HOST_DEVICE reference dereference() const { return *position(); }
                """,
                end=r"\n  \}\n",
            ),
            Edit("return this->base() + offset_value() ==", "return !(position() != other.position());", end=r";"),
            Edit("return (other.base()", "return other.position() - position();", end=r";"),
        ],
        ["offset_iterator/thrust/difference.pass.cpp"],
        copy=1,
    ),
    Rewrite(
        "iterator_moves_whichever_part_is_its_cursor",
        ITERATOR,
        [
            Edit(
                "void advance(",
                r"""
                auto& cursor()
                {
                  if constexpr (indirect_offset) { return this->base_reference(); }
                  else { return m_offset; }
                }
                _CCCL_HOST_DEVICE void advance(difference_type steps) { cursor() += steps; }
                """,
                end=r"\n  \}\n",
            ),
            Edit("void increment()", "void increment() { ++cursor(); }", end=r"\n  \}\n"),
            Edit("void decrement()", "void decrement() { --cursor(); }", end=r"\n  \}\n"),
        ],
        ["offset_iterator/thrust/indirect_offset.pass.cpp"],
        copy=1,
    ),
    Rewrite(
        "iterator_reads_its_offset_by_tag_dispatch",
        ITERATOR,
        [
            Edit(
                "auto offset_value()",
                r"""
                difference_type offset_value() const
                {
                  return read(m_offset, ::cuda::std::bool_constant<indirect_offset>{});
                }
                _CCCL_EXEC_CHECK_DISABLE
                template <typename Source>
                _CCCL_HOST_DEVICE static difference_type read(const Source& source, ::cuda::std::true_type)
                {
                  return static_cast<difference_type>(*source);
                }
                template <typename Number>
                _CCCL_HOST_DEVICE static difference_type read(const Number& number, ::cuda::std::false_type)
                {
                  return static_cast<difference_type>(number);
                }
                """,
                end=r"\n  \}\n",
            )
        ],
        ["offset_iterator/thrust/indirect_reread.pass.cpp"],
    ),
]
