"""The run-time tests of each synchronising and asynchronous family fail on a wrapper that is wrong on purpose."""

import pytest

from cccl_conform.implementations.layouts import Implementation
from planting import WAYS, Fault, Planted

OPTIMISED = ("optimised", "assertions")
NO_WEAK_MEMORY = "its memory is sequentially consistent"


def fault(test, header, *rest, **more):
    return Fault(f"{test}.pass.cpp", f"generated/{header}.h", *rest, **more)


FAULTS = {
    "mbarrier_arrive_expect_tx forgets its bytes": fault(
        "mbarrier/mbarrier_arrive_expect_tx.scopes",
        "mbarrier_arrive_expect_tx",
        "expect_tx.relaxed.cluster.shared::cluster.b64 _, [%0], %1;",
        "relaxed.cluster.shared::cluster.b64 _, [%0]; // %1",
        "mbarrier_arrive_expect_tx(sem_relaxed, scope_cluster, space_cluster",
    ),
    "mbarrier_arrive_drop only arrives": fault(
        "mbarrier/mbarrier_arrive_drop.scopes",
        "mbarrier_arrive_drop",
        '"mbarrier.arrive_drop.relaxed.cta',
        '"mbarrier.arrive.relaxed.cta',
        "mbarrier_arrive_drop(sem_relaxed, scope_cta",
    ),
    "mbarrier_test_wait_parity is always true": fault(
        "mbarrier/mbarrier_test_wait.sm_80",
        "mbarrier_test_wait_parity",
        "%0, 1, 0, P_OUT",
        "%0, 1, 1, P_OUT",
        "phase 0 lacks an arrival",
    ),
    "mbarrier_try_wait does not acquire": fault(
        "mbarrier/mbarrier_try_wait.scopes",
        "mbarrier_try_wait",
        "try_wait.acquire.cluster",
        "try_wait.relaxed.cluster",
        "a stale message",
        OPTIMISED,
        beyond_the_emulator=NO_WEAK_MEMORY,
    ),
    "fence does not acquire": fault(
        "fence/fence.sm_90",
        "fence",
        '"fence.acquire.gpu;"',
        '""',
        "fence(sem_acquire, scope_gpu): a stale message",
        beyond_the_emulator=NO_WEAK_MEMORY,
    ),
    "fence_proxy_tensormap_generic does not acquire": fault(
        "fence/fence_proxy_tensormap_generic.scopes",
        "fence_proxy_tensormap_generic",
        '"fence.proxy.tensormap::generic.acquire.gpu',
        '"// ',
        "scope_gpu: word",
    ),
    "fence_proxy_alias does nothing": fault(
        "fence/fence_proxy_alias.two_addresses",
        "fence_proxy_alias",
        '"fence.proxy.alias;',
        '"',
        "a load missed the store",
    ),
    "barrier_cluster_wait does not wait": fault(
        "barrier_cluster/barrier_cluster.phases",
        "barrier_cluster",
        '"barrier.cluster.wait.acquire;"',
        '""',
        "barrier_cluster_wait(sem_acquire): a wait ended before all had arrived",
    ),
    "getctarank ignores the address": fault(
        "getctarank/getctarank.ranks",
        "getctarank",
        '"getctarank.shared::cluster.u32 %0, %1;"',
        '"mov.u32 %0, %%cluster_ctarank; // %1"',
        "asked by block",
    ),
    "cp_async_bulk moves too little": fault(
        "cp_async_bulk/cp_async_bulk.routes",
        "cp_async_bulk",
        '"cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes [%0], [%1], %2,',
        '"cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes [%0], [%1], 16, /* %2 */',
        "never counted 7696 bytes",
    ),
    "cp_async_bulk_wait_group waits for too little": fault(
        "cp_async_bulk/cp_async_bulk_wait_group.groups",
        "cp_async_bulk_wait_group",
        '"cp.async.bulk.wait_group %0;"',
        '"cp.async.bulk.wait_group %0 + 1;"',
        "the copies had not ended",
        OPTIMISED,
    ),
    "cp_async_bulk_wait_group_read does not wait": fault(
        "cp_async_bulk/cp_async_bulk_wait_group.groups",
        "cp_async_bulk_wait_group",
        '"cp.async.bulk.wait_group.read',
        '"//',
        "the copies were still reading",
        OPTIMISED,
    ),
    "cp_async_bulk_tensor swaps two coordinates": fault(
        "cp_async_bulk_tensor/cp_async_bulk_tensor.ranks",
        "cp_async_bulk_tensor",
        "[%0, {%1, %2, %3, %4, %5}]",
        "[%0, {%1, %2, %3, %5, %4}]",
        "; rank 5",
    ),
    "cp_async_bulk reaches blocks outside its mask": fault(
        "cp_async_bulk_tensor/cp_async_bulk_tensor.multicast",
        "cp_async_bulk_multicast",
        "multicast::cluster [%0], [%1], %2, [%3], %4;",
        "multicast::cluster [%0], [%1], %2, [%3], 0xff; // %4",
        "cp_async_bulk(space_cluster",
    ),
    "cp_async_bulk_prefetch writes": fault(
        "cp_async_bulk_prefetch/cp_async_bulk_prefetch.harmless",
        "cp_async_bulk_prefetch",
        '"cp.async.bulk.prefetch.L2.global.L2::cache_hint [%0],',
        '"st.global.b64 [%0], 0; fence.proxy.async; //',
        "(cp_async_bulk_prefetch(t.from",
    ),
    "cp_async_mbarrier_arrive uses up an arrival": fault(
        "cp_async_mbarrier_arrive/cp_async_mbarrier_arrive.copies",
        "cp_async_mbarrier_arrive",
        '"cp.async.mbarrier.arrive.',
        '"cp.async.mbarrier.arrive.noinc.',
        "cp_async_mbarrier_arrive",
    ),
    "cp_reduce_async_bulk ignores the sign": fault(
        "cp_reduce_async_bulk/cp_reduce_async_bulk.cluster",
        "cp_reduce_async_bulk",
        "bytes.max.s32",
        "bytes.max.u32",
        "op_max, to, from, t.bytes, t.barrier) for signed int",
    ),
    "cp_reduce_async_bulk adds bf16 as f16": fault(
        "cp_reduce_async_bulk/cp_reduce_async_bulk.global",
        "cp_reduce_async_bulk_bf16",
        "add.noftz.bf16",
        "add.noftz.f16",
        "op_add, to, from, t.bytes) for __nv_bfloat16",
    ),
    "cp_reduce_async_bulk_tensor decrements for inc": fault(
        "cp_reduce_async_bulk_tensor/cp_reduce_async_bulk_tensor.ranks",
        "cp_reduce_async_bulk_tensor",
        "3d.global.shared::cta.inc",
        "3d.global.shared::cta.dec",
        "; rank 3",
    ),
    "st_async swaps two values": fault(
        "st_async/st_async.types",
        "st_async",
        "{%1, %2, %3, %4}",
        "{%1, %2, %4, %3}",
        "st_async(to, value, t.barrier) for signed int",
    ),
    "red_async ignores the sign": fault(
        "red_async/red_async.operations",
        "red_async",
        "bytes.min.s32",
        "bytes.min.u32",
        "red_async(op_min, to, value, t.barrier) for signed int",
    ),
    "tensormap_replace_global_dim edits another field": fault(
        "tensormap/tensormap_replace.shape",
        "tensormap_replace",
        "tile.global_dim.shared::cta",
        "tile.element_stride.shared::cta",
        "tensormap_replace_global_dim(",
    ),
    "tensormap_replace_fill_mode ignores its value": fault(
        "tensormap/tensormap_replace.modes",
        "tensormap_replace",
        "fill_mode.global.b1024.b32 [%0], %1;",
        "fill_mode.global.b1024.b32 [%0], 0; // %1",
        "tensormap_replace_fill_mode(",
    ),
}


@pytest.fixture(scope="module", params=WAYS)
def planted(request, driver, release, tmp_path_factory):
    original = Implementation.open(release("3.5.0")).include_dirs[0]
    # A known defect, which an H100 tolerates and the emulator does not.
    mended = tmp_path_factory.mktemp("mended").resolve()
    for name in ("cp_async_mbarrier_arrive", "cp_async_mbarrier_arrive_noinc"):
        fault("", name, '"r"(__as_ptr_smem(__addr))', '"l"(__addr)', "").plant(original, mended)
    return Planted(driver, mended, FAULTS, request.param)


@pytest.mark.parametrize("name", FAULTS)
def test_fault_is_caught(planted, name):
    planted.assert_caught(name)
