"""Other constraints, and other ways to pack values and to convert addresses."""

from .editing import Edit, Rewrite, branch, ptx, statement

REWRITES = [
    ptx(
        "bfind_shiftamt_in_place",
        "bfind",
        [
            branch(
                '"bfind.shiftamt.u32',
                r"""
                asm("bfind.shiftamt.u32 %0, %0;" : "+r"(__a_reg));
                return __a_reg;
                """,
            )
        ],
        "bfind",
        "bfind_shiftamt.u32",
    ),
    ptx(
        "bfind_packs_two_halves",
        "bfind",
        [
            statement(
                '"bfind.u64',
                r"""
                asm("{ .reg .b64 whole; mov.b64 whole, {%1, %2}; bfind.u64 %0, whole; }"
                    : "=r"(__dest) : "r"(static_cast<unsigned>(__a_reg)), "r"(static_cast<unsigned>(__a_reg >> 32)));
                """,
            )
        ],
        "bfind",
        "bfind.u64",
    ),
    ptx(
        "shl_copies_bytes",
        "shl",
        [
            branch(
                '"shl.b64',
                r"""
                unsigned long long __bits;
                ::memcpy(&__bits, &__a_reg, sizeof(__bits));
                asm("shl.b64 %0, %1, %2;" : "=l"(__bits) : "l"(__bits), "r"(__b_reg));
                ::memcpy(static_cast<void*>(&__a_reg), &__bits, sizeof(__bits));
                return __a_reg;
                """,
            )
        ],
        "shl",
        "shl.b64",
        "shl.b64.bytes",
        "shl.b64.double",
    ),
    ptx(
        "prmt_takes_float_registers",
        "prmt",
        [
            statement(
                '"prmt.b32 %0',
                r"""
                float __low, __high;
                ::memcpy(&__low, &__a_reg, 4);
                ::memcpy(&__high, &__b_reg, 4);
                asm("prmt.b32 %0, %2, %3, %1;" : "=r"(__dest) : "r"(__c_reg), "f"(__low), "f"(__high));
                """,
            )
        ],
        "prmt",
        "prmt",
        "prmt.float",
    ),
    ptx(
        "clock64_unpacked_and_joined",
        "get_sreg",
        [
            statement(
                '%%clock64;" ',
                r"""
                unsigned __low, __high;
                asm volatile("{ .reg .u64 now; mov.u64 now, %%clock64; mov.b64 {%0, %1}, now; }"
                             : "=r"(__low), "=r"(__high));
                __sreg_value = (static_cast<unsigned long long>(__high) << 32) | __low;
                """,
            )
        ],
        "get_sreg",
        "get_sreg_clock64",
    ),
    ptx(
        "init_takes_a_wide_shared_address",
        "mbarrier_init",
        [
            statement(
                '"mbarrier.init',
                r"""
                const unsigned long long __wide = ::__cvta_generic_to_shared(__addr);
                asm volatile("mbarrier.init.shared.b64 [%0], %1;" :: "l"(__wide), "r"(__count) : "memory");
                """,
            )
        ],
        "mbarrier",
        "mbarrier_init",
        "mbarrier_init.lacking_target.sm_80.isa_7_0.since_2_8.fail.cpp",
    ),
    ptx(
        "no_complete_converts_its_address_in_asm",
        "mbarrier_arrive_no_complete",
        [
            statement(
                '"mbarrier.arrive.noComplete',
                r"""
                asm volatile("{ .reg .u64 wide; .reg .u32 narrow;\n"
                             "cvta.to.shared.u64 wide, %1; cvt.u32.u64 narrow, wide;\n"
                             "mbarrier.arrive.noComplete.shared.b64 %0, [narrow], %2; }"
                             : "=l"(__state) : "l"(__addr), "r"(__count) : "memory");
                """,
            )
        ],
        "mbarrier",
        "mbarrier_arrive_no_complete",
        "mbarrier_arrive_no_complete.lacking_target.fail.cpp",
    ),
    ptx(
        "byte_mask_narrowed_in_asm",
        "cp_async_bulk",
        [
            statement(
                '"cp.async.bulk.global.shared::cta.bulk_group.cp_mask',
                r"""
                asm volatile("{ .reg .b16 mask; cvt.u16.u32 mask, %3;\n"
                             "cp.async.bulk.global.shared::cta.bulk_group.cp_mask [%0], [%1], %2, mask; }"
                             :: "l"(__as_ptr_gmem(__dstMem)), "r"(__as_ptr_smem(__srcMem)), "r"(__size),
                                "r"(static_cast<unsigned>(__byteMask)) : "memory");
                """,
            )
        ],
        "cp_async_bulk",
        "cp_async_bulk_cp_mask.global.shared",
        "cp_async_bulk_cp_mask.lacking_target.fail.cpp",
    ),
    ptx(
        "byte_load_into_a_16_bit_register",
        "ld",
        [
            statement(
                '"ld.global.b8 ',
                r"""
                unsigned short __half;
                asm volatile("ld.global.u8 %0, [%1];" : "=h"(__half) : "l"(__as_ptr_gmem(__addr)) : "memory");
                __dest = __half;
                """,
            )
        ],
        "ld",
        "ld.global.b8",
        "ld.global.b8.bytes",
    ),
    ptx(
        "multimem_store_from_a_vector_register",
        "multimem_st",
        [
            statement(
                '"multimem.st.weak.global.b64',
                r"""
                unsigned __words[2];
                ::memcpy(__words, &__val, sizeof(__words));
                asm volatile("{ .reg .v2 .b32 pair; .reg .b64 whole;\n"
                             "mov.b32 pair.x, %1; mov.b32 pair.y, %2; mov.b64 whole, {pair.x, pair.y};\n"
                             "multimem.st.weak.global.b64 [%0], whole; }"
                             :: "l"(__as_ptr_gmem(__addr)), "r"(__words[0]), "r"(__words[1]) : "memory");
                """,
            )
        ],
        "multimem",
        "multimem_st.weak.b64",
        "multimem_st.weak.b64.bytes",
        "multimem_st.lacking_target.fail.cpp",
    ),
    ptx(
        "cancel_response_from_four_words",
        "clusterlaunchcontrol",
        [
            statement(
                '"clusterlaunchcontrol.query_cancel.is_canceled',
                r"""
                unsigned __words[4];
                ::memcpy(__words, &__try_cancel_response, sizeof(__words));
                asm("{ .reg .b64 low, high; .reg .b128 response; .reg .pred yes;\n"
                    "mov.b64 low, {%1, %2}; mov.b64 high, {%3, %4}; mov.b128 response, {low, high};\n"
                    "clusterlaunchcontrol.query_cancel.is_canceled.pred.b128 yes, response;\n"
                    "selp.u32 %0, 1, 0, yes; }"
                    : "=r"(__pred_is_canceled) : "r"(__words[0]), "r"(__words[1]), "r"(__words[2]), "r"(__words[3]));
                """,
            )
        ],
        "clusterlaunchcontrol",
        "clusterlaunchcontrol_query_cancel_is_canceled",
        "clusterlaunchcontrol_query_cancel_is_canceled.float4",
        "clusterlaunchcontrol_query_cancel_is_canceled.lacking_target.fail.cpp",
    ),
    Rewrite(
        "addresses_converted_by_asm_helpers",
        "cuda/__ptx/ptx_helper_functions.h",
        [
            Edit(
                "__cvta_generic_to_shared",
                r"""
                unsigned long long __window;
                asm("cvta.to.shared.u64 %0, %1;" : "=l"(__window) : "l"(__ptr));
                return static_cast<unsigned>(__window & 0xffffffffu);
                """,
                "return",
                ";",
            ),
            Edit(
                "__cvta_generic_to_global",
                r"""
                auto __address = reinterpret_cast<unsigned long long>(__ptr);
                asm("cvta.to.global.u64 %0, %0;" : "+l"(__address));
                return __address;
                """,
                "return",
                ";",
            ),
        ],
        [
            "ptx/getctarank/getctarank.cluster.compile.pass.cpp",
            "ptx/cp_reduce_async_bulk/cp_reduce_async_bulk.global.shared.add.u32.compile.pass.cpp",
        ],
        copy=1,
    ),
]
