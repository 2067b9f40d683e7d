"""Other spellings of the same instruction: synonyms, and defaults that are spelled out or dropped."""

from .editing import Edit, branch, ptx, statement

REWRITES = [
    ptx(
        "cluster_wait_spells_acquire",
        "barrier_cluster",
        [
            statement(
                '"barrier.cluster.wait;',
                r"""
                #if __cccl_ptx_isa >= 800
                asm volatile("barrier.cluster.wait.acquire;" ::: "memory");
                #else
                asm volatile("barrier.cluster.wait;" ::: "memory");
                #endif
                """,
            )
        ],
        "barrier_cluster",
        "barrier_cluster_wait",
        "barrier_cluster_wait.lacking_target.isa_7_8.fail.cpp",
    ),
    ptx("shr_typed_as_unsigned", "shr", [Edit('"shr.b32', '"shr.u32')], "shr", "shr.b32", "shr.b32.float"),
    ptx(
        "laneid_moved_as_bits",
        "get_sreg",
        [Edit("u32 %0, %%laneid", "b32 %0, %%laneid")],
        "get_sreg",
        "get_sreg_laneid",
    ),
    ptx(
        "cluster_rank_by_intrinsic",
        "get_sreg",
        [branch('%%cluster_ctarank;" ', "return ::__clusterRelativeBlockRank();")],
        "get_sreg",
        "get_sreg_cluster_ctarank",
        "get_sreg_cluster_ctarank.lacking_target.fail.cpp",
    ),
    ptx(
        "remote_arrive_spells_count_of_one",
        "mbarrier_arrive",
        [
            statement(
                '"mbarrier.arrive.release.cluster.shared::cluster.b64                   _, [%0]; ',
                r"""
                asm volatile("mbarrier.arrive.release.cluster.shared::cluster.b64 _, [%0], 1;"
                             :: "r"(__as_ptr_remote_dsmem(__addr)) : "memory");
                """,
            )
        ],
        "mbarrier",
        "mbarrier_arrive.release.cluster.cluster",
        "mbarrier_arrive.lacking_target.sm_90.isa_8_0.fail.cpp",
    ),
    ptx(
        "arrive_expect_tx_drops_release_cta",
        "mbarrier_arrive_expect_tx",
        [Edit('"mbarrier.arrive.expect_tx.release.cta.shared::cta', '"mbarrier.arrive.expect_tx.shared')],
        "mbarrier",
        "mbarrier_arrive_expect_tx.release.cta.shared",
        "mbarrier_arrive_expect_tx.lacking_target.isa_8_0.fail.cpp",
    ),
    ptx(
        "expect_tx_drops_relaxed_cta",
        "mbarrier_expect_tx",
        [Edit('"mbarrier.expect_tx.relaxed.cta.shared::cta', '"mbarrier.expect_tx.shared::cta')],
        "mbarrier",
        "mbarrier_expect_tx.relaxed.cta.shared",
        "mbarrier_expect_tx.lacking_target.fail.cpp",
    ),
    ptx(
        "sc_fence_as_membar",
        "fence",
        [
            Edit('"fence.sc.cta', '"membar.cta'),
            Edit('"fence.sc.gpu', '"membar.gl'),
            Edit('"fence.sc.sys', '"membar.sys'),
        ],
        "fence",
        "fence.sc.cta",
        "fence.sc.gpu",
        "fence.sc.sys",
    ),
    ptx(
        "fence_drops_acq_rel",
        "fence",
        [Edit('"fence.acq_rel.gpu', '"fence.gpu'), Edit('"fence.acq_rel.cluster', '"fence.cluster')],
        "fence",
        "fence.acq_rel.gpu",
        "fence.acq_rel.cluster",
        "fence.lacking_target.isa_7_8.fail.cpp",
    ),
    ptx(
        "alias_fence_as_membar",
        "fence_proxy_alias",
        [Edit('"fence.proxy', '"membar.proxy')],
        "fence",
        "fence_proxy_alias",
    ),
    ptx(
        "tensor_copy_drops_tile",
        "cp_async_bulk_tensor",
        [
            Edit(
                '"cp.async.bulk.tensor.2d.shared::cluster.global.tile.mbarrier::complete_tx::bytes [',
                '"cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [',
            )
        ],
        "cp_async_bulk_tensor",
        "cp_async_bulk_tensor.cluster.global.x2",
        "cp_async_bulk_tensor.lacking_target.sm_90.isa_8_0.since_2_8.fail.cpp",
    ),
    ptx(
        "st_bulk_drops_weak",
        "st_bulk",
        [Edit('"st.bulk.weak', '"st.bulk')],
        "st_bulk",
        "st_bulk",
        "st_bulk.lacking_target.fail.cpp",
    ),
    ptx(
        "multimem_red_drops_relaxed_sys",
        "multimem_red",
        [Edit('"multimem.red.relaxed.sys.global.min.u32', '"multimem.red.global.min.u32')],
        "multimem",
        "multimem_red.relaxed.sys.min.u32",
        "multimem_red.lacking_target.fail.cpp",
    ),
    ptx(
        "multimem_load_reorders_qualifiers",
        "multimem_ld_reduce",
        [Edit('"multimem.ld_reduce.weak.global.min.u32', '"multimem.ld_reduce.min.global.weak.u32')],
        "multimem",
        "multimem_ld_reduce.weak.min.u32",
        "multimem_ld_reduce.lacking_target.fail.cpp",
    ),
    ptx(
        "load_spells_weak_and_a_zero_offset",
        "ld",
        [
            statement(
                '"ld.global.b32 ',
                r"""
                #if __CUDA_ARCH__ >= 700
                asm volatile("ld.weak.global.b32 %0, [%1+0];" : "=r"(__dest) : "l"(__as_ptr_gmem(__addr)) : "memory");
                #else
                asm volatile("ld.global.b32 %0, [%1+0];" : "=r"(__dest) : "l"(__as_ptr_gmem(__addr)) : "memory");
                #endif
                """,
            )
        ],
        "ld",
        "ld.global.b32",
        "ld.global.b32.bytes",
    ),
    ptx(
        "alloc_pastes_its_group_as_an_immediate",
        "tcgen05_alloc",
        [
            branch(
                '"tcgen05.alloc.cta_group::1',
                r"""
                constexpr int __ctas = _Cta_Group == dot_cta_group::cta_group_2 ? 2 : 1;
                asm volatile("tcgen05.alloc.cta_group::%2.sync.aligned.shared::cta.b32 [%0], %1;"
                             :: "r"(__as_ptr_smem(__dst)), "r"(__nCols), "n"(__ctas) : "memory");
                """,
            )
        ],
        "tcgen05",
        "tcgen05_alloc.cta_group_1",
        "tcgen05_alloc.cta_group_2",
        "tcgen05_alloc.lacking_target.fail.cpp",
    ),
]
