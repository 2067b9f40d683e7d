"""The LAUNCH and TENSOR_MAP directives."""

from __future__ import annotations

import math
import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from cccl_conform.base.errors import MalformedTest

# The driver's number for each element type, and its size.
_ELEMENT_TYPES = {
    "u8": (0, 1),
    "u16": (1, 2),
    "u32": (2, 4),
    "s32": (3, 4),
    "u64": (4, 8),
    "s64": (5, 8),
    "f16": (6, 2),
    "f32": (7, 4),
    "f64": (8, 8),
    "bf16": (9, 2),
}
_SHAPES = {"grid": 1, "block": 1, "cluster": 0}
_COUNTS = {"shared": 0, "scratch": 0, "aliased": 0, "launches": 1, "registers": 0, "exits": 0}
_MAP_NUMBERS = ("offset", "interleave", "swizzle", "fill")


@dataclass(frozen=True)
class Launch:
    request: tuple[int, ...]  # the numbers that the runner takes, tensor maps included
    block_threads: int
    returning_threads: int
    registers: int
    emulated: Launch | None = None  # the smaller one that the emulator makes in its place

    @staticmethod
    def parse(launch: str, tensor_maps: list[str]) -> Launch:
        values = _keys("LAUNCH", launch, {*_SHAPES, *_COUNTS, "emulated_grid"})
        smaller = None
        if "emulated_grid" in values:
            smaller = Launch._of({**values, "grid": values["emulated_grid"]}, tensor_maps)
        return replace(Launch._of(values, tensor_maps), emulated=smaller)

    @staticmethod
    def _of(values: dict[str, str], tensor_maps: list[str]) -> Launch:
        counts = {key: _numbers(key, values.get(key, str(default)), 1)[0] for key, default in _COUNTS.items()}
        grid, block, cluster = (
            (*_numbers(key, values[key], 3, least=1), 1, 1)[:3] if key in values else (default,) * 3
            for key, default in _SHAPES.items()
        )
        if counts["launches"] == 0:
            raise MalformedTest("LAUNCH: launches must be at least 1")
        request = [counts["scratch"], counts["launches"], *grid, *block, *cluster, counts["shared"], counts["aliased"]]
        for text in tensor_maps:
            request += _tensor_map(text, counts["scratch"])
        threads = math.prod(grid) * math.prod(block) * counts["launches"]
        return Launch(tuple(request), math.prod(block), threads - counts["exits"], counts["registers"])


def _tensor_map(text: str, scratch: int) -> list[int]:
    values = _keys("TENSOR_MAP", text, {"type", "dims", "box", "strides", "element_strides", *_MAP_NUMBERS})
    if values.get("type") not in _ELEMENT_TYPES or not {"dims", "box"} <= values.keys():
        raise MalformedTest(f"TENSOR_MAP needs dims, box and a type, one of {' '.join(_ELEMENT_TYPES)}")
    code, size = _ELEMENT_TYPES[values["type"]]
    dims, box = (_numbers(key, values[key], 5, least=1) for key in ("dims", "box"))
    dense = [size * math.prod(dims[:axis]) for axis in range(len(dims))]
    strides = [size, *_numbers("strides", values["strides"], 4)] if "strides" in values else dense
    steps = _numbers("element_strides", values.get("element_strides", ",".join("1" * len(dims))), 5, least=1)
    if {len(box), len(strides), len(steps)} != {len(dims)}:
        raise MalformedTest(f"TENSOR_MAP: box, strides or element_strides does not fit {len(dims)} dimensions")
    numbers = [_numbers(key, values.get(key, "0"), 1)[0] for key in _MAP_NUMBERS]
    end = numbers[0] + size + sum((dim - 1) * stride for dim, stride in zip(dims, strides, strict=True))
    if end > scratch:
        raise MalformedTest(f"TENSOR_MAP needs `LAUNCH: scratch={end}` or more")
    return [code, *numbers, len(dims), *(n for axis in zip(dims, strides, box, steps, strict=True) for n in axis)]


def _keys(directive: str, text: str, known: Collection[str]) -> dict[str, str]:
    values: dict[str, str] = {}
    for word in re.sub(r"\s*([=,])\s*", r"\1", text).split():
        key, _, value = word.partition("=")
        if key not in known or key in values:
            raise MalformedTest(
                f"{directive}: unknown or repeated key {key!r}; the keys are {', '.join(sorted(known))}"
            )
        values[key] = value
    return values


def _numbers(key: str, text: str, most: int, least: int = 0) -> list[int]:
    parts = text.split(",")
    if len(parts) > most or not all(re.fullmatch("[0-9]{1,12}", part) and int(part) >= least for part in parts):
        raise MalformedTest(f"{key}={text}: expected at most {most} whole numbers, from {least}")
    return [int(part) for part in parts]
