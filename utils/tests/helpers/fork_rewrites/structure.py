"""Other C++ around the instruction: helpers, overloads and target guards."""

from .editing import branch, ptx, statement, wrapper

REWRITES = [
    ptx(
        "cluster_arrive_forwards_to_the_default",
        "barrier_cluster",
        [
            wrapper(
                '"barrier.cluster.arrive.release;',
                r"""
                template <typename _Void = void>
                _CCCL_DEVICE static inline void barrier_cluster_arrive(sem_release_t)
                {
                  ::cuda::ptx::barrier_cluster_arrive<_Void>();
                }
                """,
            )
        ],
        "barrier_cluster",
        "barrier_cluster_arrive.release",
        "barrier_cluster_arrive.lacking_target.isa_8_0.fail.cpp",
        "barrier_cluster_arrive.illegal.fail.cpp",
    ),
    ptx(
        "bmsk_from_a_macro",
        "bmsk",
        [
            branch(
                '"bmsk.wrap',
                r"""
                #define _FORK_BINARY(_OPCODE, _OUT, _LEFT, _RIGHT) \
                  asm(#_OPCODE "\t%0,%1,%2;" : "=r"(_OUT) : "r"(_LEFT), "r"(_RIGHT))
                unsigned __mask;
                _FORK_BINARY(bmsk.wrap.b32, __mask, __a_reg, __b_reg);
                #undef _FORK_BINARY
                return __mask;
                """,
            )
        ],
        "bmsk",
        "bmsk_wrap",
    ),
    ptx(
        "red_async_in_a_lambda",
        "red_async",
        [
            statement(
                "bytes.inc.u32  [%0]",
                r"""
                const auto __issue = [__operand = __value](unsigned __target, unsigned __barrier) {
                  asm volatile("red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes"
                               ".inc.u32 [%1], %0, [%2];" :: "r"(__operand), "r"(__target), "r"(__barrier) : "memory");
                };
                __issue(__as_ptr_remote_dsmem(__dest), __as_ptr_remote_dsmem(__remote_bar));
                """,
            )
        ],
        "red_async",
        "red_async.inc",
        "red_async.lacking_target.fail.cpp",
    ),
    ptx(
        "bulk_store_through_a_request_object",
        "cp_async_bulk",
        [
            statement(
                '"cp.async.bulk.global.shared::cta.bulk_group [',
                r"""
                struct __request
                {
                  unsigned long long __to;
                  unsigned __from, __bytes;
                  _CCCL_DEVICE void __submit() const
                  {
                    asm volatile("cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], %2;"
                                 :: "l"(__to), "r"(__from), "r"(__bytes) : "memory");
                  }
                };
                __request{__as_ptr_gmem(__dstMem), __as_ptr_smem(__srcMem), __size}.__submit();
                """,
            )
        ],
        "cp_async_bulk",
        "cp_async_bulk.global.shared",
        "cp_async_bulk.lacking_target.sm_90.isa_8_0.since_2_8.fail.cpp",
    ),
    ptx(
        "prmt_constrained_by_its_result",
        "prmt",
        [
            wrapper(
                '"prmt.b32.f4e',
                r"""
                template <typename _Word>
                _CCCL_DEVICE inline auto prmt_f4e(_Word __low, _Word __high, unsigned __selector) noexcept
                  -> _CUDA_VSTD::enable_if_t<sizeof(_Word) == sizeof(unsigned), unsigned>
                {
                  unsigned __words[2], __picked;
                  ::memcpy(__words, &__low, 4);
                  ::memcpy(__words + 1, &__high, 4);
                  asm("prmt.b32.f4e %0, %1, %2, %3;"
                      : "=r"(__picked) : "r"(__words[0]), "r"(__words[1]), "r"(__selector));
                  return __picked;
                }
                """,
            )
        ],
        "prmt",
        "prmt_f4e",
        "prmt_f4e.float",
        "prmt_f4e.wrong_size.fail.cpp",
    ),
    ptx(
        "guard_by_target_dispatch",
        "fence_mbarrier_init",
        [
            wrapper(
                '"fence.mbarrier_init',
                r"""
                extern "C" _CCCL_DEVICE void __fork_fence_mbarrier_init_needs_hopper();
                template <typename = void>
                _CCCL_DEVICE static inline void fence_mbarrier_init(sem_release_t, scope_cluster_t)
                {
                  NV_IF_ELSE_TARGET(NV_PROVIDES_SM_90,
                                    (asm volatile("fence.mbarrier_init.release.cluster;" ::: "memory");),
                                    (__fork_fence_mbarrier_init_needs_hopper();))
                }
                """,
            )
        ],
        "fence",
        "fence_mbarrier_init.release.cluster",
        "fence_mbarrier_init.lacking_target.fail.cpp",
        "fence_mbarrier_init.illegal.fail.cpp",
    ),
    ptx(
        "guard_by_static_assert",
        "cp_async_bulk_commit_group",
        [
            wrapper(
                '"cp.async.bulk.commit_group',
                r"""
                template <typename _Void = void>
                _CCCL_DEVICE static inline void cp_async_bulk_commit_group()
                {
                #if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 900
                  static_assert(sizeof(_Void*) == 0, "cuda::ptx::cp_async_bulk_commit_group needs sm_90 or later");
                #else
                  asm volatile("cp.async.bulk.commit_group;" ::: "memory");
                #endif
                }
                """,
            )
        ],
        "cp_async_bulk",
        "cp_async_bulk_commit_group",
        "cp_async_bulk_commit_group.lacking_target.fail.cpp",
    ),
    ptx(
        "guard_by_if_constexpr_with_cxx_linkage",
        "cp_async_bulk_wait_group",
        [
            wrapper(
                '"cp.async.bulk.wait_group.read',
                r"""
                namespace __missing
                {
                _CCCL_DEVICE void __cp_async_bulk_wait_group_read_requires_sm_90(int __groups);
                }
                template <int _Groups>
                _CCCL_DEVICE static inline void cp_async_bulk_wait_group_read(n32_t<_Groups>)
                {
                #ifdef __CUDA_ARCH__
                  constexpr int __target = __CUDA_ARCH__;
                #else
                  constexpr int __target = 900;
                #endif
                  if constexpr (__target >= 900)
                  {
                    asm volatile("cp.async.bulk.wait_group.read %0;" :: "n"(_Groups) : "memory");
                  }
                  else
                  {
                    __missing::__cp_async_bulk_wait_group_read_requires_sm_90(_Groups);
                  }
                }
                """,
            )
        ],
        "cp_async_bulk",
        "cp_async_bulk_wait_group_read",
        "cp_async_bulk_wait_group_read.lacking_target.fail.cpp",
        "cp_async_bulk_wait_group_read.variable_immediate.fail.cpp",
    ),
    ptx(
        "guard_renamed_and_put_first",
        "getctarank",
        [
            wrapper(
                '"getctarank.shared',
                r"""
                extern "C" _CCCL_DEVICE unsigned __fork_error_getctarank_unavailable_on_this_gpu(const void*);
                template <typename = void>
                _CCCL_DEVICE static inline unsigned getctarank(space_cluster_t, const void* __pointer)
                {
                #if !_CCCL_CUDA_COMPILER(NVHPC) && __CUDA_ARCH__ < 900
                  return __fork_error_getctarank_unavailable_on_this_gpu(__pointer);
                #else
                  unsigned __rank = __as_ptr_dsmem(__pointer);
                  asm("getctarank.shared::cluster.u32 %0, %0;" : "+r"(__rank));
                  return __rank;
                #endif
                }
                """,
            )
        ],
        "getctarank",
        "getctarank.cluster",
        "getctarank.lacking_target.fail.cpp",
    ),
]
