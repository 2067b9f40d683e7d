"""Other ways from a predicate to a bool, and back."""

from .editing import branch, ptx, statement

REWRITES = [
    ptx(
        "test_wait_selects_the_opposite",
        "mbarrier_test_wait",
        [
            branch(
                '"mbarrier.test_wait.shared.b64',
                r"""
                unsigned __pending;
                asm volatile("{ .reg .pred done;"
                             "mbarrier.test_wait.shared.b64 done, [%1], %2; selp.u32 %0, 0, 1, done; }"
                             : "=r"(__pending) : "r"(__as_ptr_smem(__addr)), "l"(__state) : "memory");
                return __pending == 0;
                """,
            )
        ],
        "mbarrier",
        "mbarrier_test_wait",
        "mbarrier_test_wait.lacking_target.sm_80.isa_7_0.since_2_8.fail.cpp",
    ),
    ptx(
        "test_wait_parity_sets_a_flag_under_its_predicate",
        "mbarrier_test_wait_parity",
        [
            branch(
                '"mbarrier.test_wait.parity.shared.b64',
                r"""
                int __flag = 0;
                asm volatile("{ .reg .pred %%done;\n"
                             "mbarrier.test_wait.parity.shared.b64 %%done, [%1], %2;\n"
                             "@%%done mov.s32 %0, 1; }"
                             : "+r"(__flag) : "r"(__as_ptr_smem(__addr)), "r"(__phaseParity) : "memory");
                return __flag != 0;
                """,
            )
        ],
        "mbarrier",
        "mbarrier_test_wait_parity",
        "mbarrier_test_wait_parity.lacking_target.sm_80.isa_7_1.since_2_8.fail.cpp",
    ),
    ptx(
        "try_wait_returns_a_16_bit_mask",
        "mbarrier_try_wait",
        [
            branch(
                "// 5a. \\n",
                r"""
                short __mask;
                asm volatile("{ .reg .pred p; mbarrier.try_wait.shared.b64 p, [%1], %2; selp.s16 %0, -1, 0, p; }"
                             : "=h"(__mask) : "r"(__as_ptr_smem(__addr)), "l"(__state) : "memory");
                return __mask < 0;
                """,
            )
        ],
        "mbarrier",
        "mbarrier_try_wait",
        "mbarrier_try_wait.lacking_target.isa_7_8.since_2_8.fail.cpp",
    ),
    ptx(
        "try_wait_parity_branches_on_its_predicate",
        "mbarrier_try_wait_parity",
        [
            statement(
                "// 7a. \\n",
                r"""
                asm volatile("{\n.reg .pred ready;\n.reg .b32 answer;\n"
                             "mbarrier.try_wait.parity.shared::cta.b64 ready, [%1], %2;\n"
                             "mov.b32 answer, 1;\n"
                             "@ready bra FINISHED;\n"
                             "mov.b32 answer, 0;\n"
                             "FINISHED:\n"
                             "mov.b32 %0, answer;\n}"
                             : "=r"(__waitComplete) : "r"(__as_ptr_smem(__addr)), "r"(__phaseParity) : "memory");
                """,
            )
        ],
        "mbarrier",
        "mbarrier_try_wait_parity",
        "mbarrier_try_wait_parity.lacking_target.isa_7_8.since_2_8.fail.cpp",
    ),
    ptx(
        "explicit_cluster_negated_twice",
        "get_sreg",
        [
            statement(
                "%%is_explicit_cluster;\\n",
                r"""
                asm("{ .reg .pred p<2>; mov.pred p0, %%is_explicit_cluster; not.pred p1, p0; selp.b32 %0, 0, 1, p1; }"
                    : "=r"(__sreg_value));
                """,
            )
        ],
        "get_sreg",
        "get_sreg_is_explicit_cluster",
        "get_sreg_is_explicit_cluster.lacking_target.fail.cpp",
    ),
    ptx(
        "mma_enables_by_an_ordered_comparison",
        "tcgen05_mma",
        [
            statement(
                '"tcgen05.mma.cta_group::1.kind::f16 [%0], %1, %2, %3, PRED_enable_input_d;',
                r"""
                asm volatile("{ .reg .pred accumulate; setp.gt.u16 accumulate, %0, 0;\n"
                             "tcgen05.mma.cta_group::1.kind::f16 [%1], %2, %3, %4, accumulate; }"
                             :: "h"(static_cast<unsigned short>(__enable_input_d ? 0xff : 0)),
                                "r"(__d_tmem), "l"(__a_desc), "l"(__b_desc), "r"(__idesc) : "memory");
                """,
            )
        ],
        "tcgen05_mma",
        "tcgen05_mma.f16.cta_group_1",
        "tcgen05_mma.lacking_target.sm_100f_110f.fail.cpp",
    ),
]
