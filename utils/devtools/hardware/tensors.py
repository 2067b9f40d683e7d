"""Forms that copy a tile of a tensor, or change the map that describes one."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from devtools.hardware.barriers import CLUSTER_SYNC, wait
from devtools.hardware.copies import BARRIER, COMMIT, COMPLETES, HAND_OVER, TENSOR_MAP, hint
from devtools.hardware.kernels import Form, expand, forms
from devtools.hardware.memory import POLICY
from devtools.hardware.operands import KINDS

_THREADS = 128  # each has 16 bytes of the tile
_AREA = 8192
_LOAD = f"shared::cluster.global.tile.{COMPLETES}"

# Every word of the area differs. The tile is at %r1, and the thread's part of it, which holds its operands, at %r2.
_FILL = f""".shared .align 1024 .b8 tile[{16 * _THREADS}]; {BARRIER} {POLICY} {TENSOR_MAP}
    mov.u32 %r1, tile; mad.lo.u32 %r2, %r0, 16, %r1; st.shared.v2.b64 [%r2], {{%a0, %a1}}; mov.u32 %r3, %thread;
    fill: mul.wide.u32 %rd1, %r3, 4; add.s64 %rd1, %rd1, %area; mul.lo.u32 %r4, %r3, 0x9E3779B1;
    st.global.b32 [%rd1], %r4; add.u32 %r3, %r3, THREADS; setp.lt.u32 %p1, %r3, {_AREA // 4}; @%p1 bra fill;"""
_COPY_OF_MAP = ".global .align 128 .b8 changed[128];"


@dataclass(frozen=True)
class Tensor:
    type: str
    dims: tuple[int, ...]
    box: tuple[int, ...]
    options: str = ""  # further keys of the TENSOR_MAP directive
    steps: tuple[int, ...] = ()

    @property
    def size(self) -> int:
        return KINDS[self.type].bits // 8

    @property
    def tile_bytes(self) -> int:
        steps = self.steps or (1,) * len(self.box)
        return self.size * math.prod(-(-extent // step) for extent, step in zip(self.box, steps, strict=True))

    @property
    def directive(self) -> str:
        lists = {"dims": self.dims, "box": self.box, "element_strides": self.steps}
        words = [f"{key}={','.join(map(str, numbers))}" for key, numbers in lists.items() if numbers]
        return " ".join([f"type={self.type}", *words, self.options]).strip()

    def corner(self, place: str) -> str:
        """The innermost coordinate must be at a multiple of 16 bytes. Only loads may start before the tensor."""
        units = [16 // self.size] + [1] * (len(self.dims) - 1)
        coordinates = {
            "inside": [unit * (axis % 2 == 0) for axis, unit in enumerate(units)],
            "over the end": [dim - unit for dim, unit in zip(self.dims, units, strict=True)],
            "before the start": [-unit for unit in units],
        }[place]
        return f"{{{', '.join(map(str, coordinates))}}}"


def _of_rank(rank: int) -> Tensor:
    return Tensor("u32", (12, 3, 4, 3, 4)[:rank], (8, 2, 3, 2, 2)[:rank], "offset=256")


def _rows(width: int, options: str = "", kind: str = "f32") -> Tensor:
    return Tensor(kind, (48, 12), (width, 8), f"strides=384 {options}")


_VARIETIES = [
    *(_rows(16, kind=kind) for kind in ("u8", "u16", "s32", "u64", "s64")),
    *(_rows(16, "fill=1", kind) for kind in ("f16", "bf16", "f32", "f64")),
    *(_rows(4 << swizzle, f"swizzle={swizzle}") for swizzle in (1, 2, 3)),
    replace(_rows(16), steps=(1, 3)),
    replace(_of_rank(4), steps=(1, 2, 2, 1)),
]

# The field, its operands, the tensor whose map is changed, and one with the tile that results.
_FIVE = Tensor("u32", (12, 3, 4, 3, 2), (8, 2, 3, 2, 2), "offset=256 strides=48,192,832,2560")
_REPLACEMENTS = [
    ("global_address", "%rd5", _FIVE, _FIVE),
    ("rank", "2", _FIVE, _of_rank(3)),
    ("box_dim", "0, 4", _FIVE, replace(_FIVE, box=(4, 2, 3, 2, 2))),
    ("box_dim", "3, 1", _FIVE, replace(_FIVE, box=(8, 2, 3, 1, 2))),
    ("global_dim", "0, 8", _FIVE, _FIVE),
    ("global_dim", "2, 3", _FIVE, _FIVE),
    ("global_stride", "0, 64", _FIVE, _FIVE),
    ("global_stride", "2, 848", _FIVE, _FIVE),
    ("element_stride", "2, 2", _FIVE, replace(_FIVE, steps=(1, 1, 2, 1, 1))),
    *(
        ("elemtype", str(number), _rows(16), _rows(16, kind=kind))
        for number, kind in {
            0: "u8",
            1: "u16",
            2: "u32",
            3: "s32",
            4: "u64",
            5: "s64",
            6: "f16",
            9: "f64",
            10: "bf16",
        }.items()
    ),
    ("interleave_layout", "0", _rows(16), _rows(16)),
    *(("swizzle_mode", str(mode), _rows(4 << mode), _rows(4 << mode)) for mode in (1, 2, 3)),
    ("swizzle_mode", "0", _rows(32, "swizzle=3"), _rows(32)),
    ("fill_mode", "1", _rows(16), _rows(16)),
    ("fill_mode", "0", _rows(16, "fill=1"), _rows(16)),
]


def _form(mnemonic: str, tensor: Tensor, code: str, note: str, blocks: int = 1) -> Iterator[Form]:
    threads = blocks * _THREADS
    return forms(
        mnemonic,
        "pred b64 b64 <- bytes bytes",
        f"{_FILL.replace('THREADS', str(threads))} {code} ld.shared.v2.b64 {{%d1, %d2}}, [%r2]; {CLUSTER_SYNC}",
        note,
        threads,
        block=(_THREADS,),
        grid=(blocks,),
        cluster=(blocks,) if blocks > 1 else (),
        area=_AREA,
        tensor_map=tensor.directive,
        declarations=_COPY_OF_MAP,
    )


def _loading(mnemonic: str, tensor: Tensor, place: str) -> str:
    mask = ", %rs0" if "multicast" in mnemonic else ""
    return f"""@%p0 mbarrier.arrive.expect_tx.shared.b64 _, [%r7], {tensor.tile_bytes}; {HAND_OVER}
        mov.b16 %rs0, 3; setp.eq.u32 %p1, %thread, 0;
        @%p1 {mnemonic} [%r1], [%rd6, {tensor.corner(place)}], [%r7]{mask}{hint(mnemonic)}; {wait("%d0", "%r7")}"""


def _transfer(pattern: str, tensor: Tensor, place: str) -> Iterator[Form]:
    for mnemonic in expand(pattern.replace("RANK", f"{len(tensor.dims)}d")):
        if COMPLETES in mnemonic:
            code = _loading(mnemonic, tensor, place)
        else:
            source = "" if "prefetch" in mnemonic else ", [%r1]"
            code = f"{HAND_OVER} @%p0 $ [%rd6, {tensor.corner(place)}]{source}{hint(mnemonic)}; {COMMIT}"
        yield from _form(mnemonic, tensor, code, f"{place} of {tensor.directive}", 2 if "multicast" in mnemonic else 1)


def _transfers() -> Iterator[Form]:
    load, store = f"cp.async.bulk.tensor.RANK.{_LOAD}", "cp.async.bulk.tensor.RANK.global.shared::cta.tile.bulk_group"
    reduce = "cp.reduce.async.bulk.tensor.RANK.global.shared::cta.xor.tile.bulk_group"
    prefetch = "cp.async.bulk.prefetch.tensor.RANK.L2.global.tile"
    ranks = [_of_rank(rank) for rank in range(1, 6)]
    for tensor in (*ranks, *_VARIETIES):
        yield from _transfer(load, tensor, "before the start")
        for place in ("inside", "over the end"):
            for pattern in (load, store, reduce) if tensor in ranks else (load, store):
                yield from _transfer(pattern, tensor, place)
    for tensor in ranks:
        yield from _transfer(prefetch, tensor, "inside")
        yield from _transfer(f"{load}.multicast::cluster(|.L2::cache_hint)", tensor, "inside")
    for pattern in (load, load.replace("shared::cluster", "shared::cta"), store, reduce, prefetch):
        yield from _transfer(f"{pattern}.L2::cache_hint", ranks[1], "inside")
        yield from _transfer(pattern.replace(".tile", ""), ranks[1], "inside")


def _load_through_copy(
    mnemonic: str, space: str, change: str, before: Tensor, after: Tensor, note: str
) -> Iterator[Form]:
    """The first thread copies the map to %rd4, in that space. `change` must leave a released map at %rd3."""
    words = "".join(f"ld.b64 %rd2, [%rd6+{at}]; @%p0 st.{space}.b64 [%rd4+{at}], %rd2;" for at in range(0, 128, 8))
    place = "over the end" if "fill" in mnemonic else "inside"
    code = f""".shared .align 128 .b8 staged[128]; mov.u64 %rd3, changed; add.s64 %rd5, %area, 512;
        mov.u64 %rd4, {"staged" if space == "shared" else "changed"}; {words} setp.lt.u32 %p2, %thread, 32;
        {change} barrier.sync 0; cvta.global.u64 %rd6, %rd3; fence.proxy.tensormap::generic.acquire.gpu [%rd6], 128;
        {_loading(f"cp.async.bulk.tensor.{len(after.dims)}d.{_LOAD}", after, place)}"""
    return _form(mnemonic, before, code, note)


def _changes() -> Iterator[Form]:
    publish = "tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.SCOPE.sync.aligned"
    publishing = f"barrier.sync 0; @%p2 {publish} [%rd3], [%rd4], 128;"
    for field, operands, before, after in _REPLACEMENTS:
        kind = "b64" if field in ("global_address", "global_stride") else "b32"
        for space, spelt, release in (
            ("global", "global", "fence.proxy.tensormap::generic.release.gpu;"),
            ("shared", "shared::cta", publishing.replace("SCOPE", "gpu")),
        ):
            mnemonic = f"tensormap.replace.tile.{field}.{spelt}.b1024.{kind}"
            yield from _load_through_copy(
                mnemonic, space, f"@%p0 $ [%rd4], {operands}; {release}", before, after, operands
            )
    tensor = _of_rank(2)
    for scope in ("cta", "cluster", "gpu", "sys"):
        mnemonic, change = publish.replace("SCOPE", scope), publishing.replace("SCOPE", scope)
        yield from _load_through_copy(mnemonic, "shared", change, tensor, tensor, "")
    load = _loading(f"cp.async.bulk.tensor.2d.{_LOAD}", tensor, "inside")
    for mnemonic in expand("fence.proxy.tensormap::generic.acquire.(cta|cluster|gpu|sys)"):
        yield from _form(mnemonic, tensor, f"$ [%rd6], 128; {load}", "")
    yield from _form("prefetch.tensormap", tensor, f"$ [%rd6]; {load}", "")


def all_forms() -> Iterator[Form]:
    yield from _transfers()
    yield from _changes()
