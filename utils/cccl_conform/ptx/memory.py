"""The memory that a probe can reach: its parameters, result and stack, and whatever its pointers point to."""

from __future__ import annotations

from cccl_conform.ptx.bits import Bits, Source, Symbols, source_bits

_PRIVATE_SHIFT = 40


class Region:
    """Bytes at offsets from one base. Those not yet written are the bits of a source."""

    def __init__(self, source: int, holds_bools: bool = False) -> None:
        self.source = source
        self.holds_bools = holds_bools
        self.written: dict[int, Bits] = {}
        # For each access, how many instructions with effects came before it.
        self.read_times: list[int] = []
        self.write_times: list[int] = []
        self.widest_access = 0  # in bytes

    def initial(self, offset: int, size: int) -> Bits:
        bits = source_bits(self.source, offset * 8, size * 8)
        return tuple(0 if index % 8 else bit for index, bit in enumerate(bits)) if self.holds_bools else bits

    def load(self, offset: int, size: int) -> Bits:
        if not self.written:
            return self.initial(offset, size)
        bits: Bits = ()
        for byte in range(offset, offset + size):
            bits += self.written.get(byte) or self.initial(byte, 1)
        return bits

    def store(self, offset: int, bits: Bits) -> None:
        for start in range(0, len(bits), 8):
            self.written[offset + start // 8] = bits[start : start + 8]


class PrivateMemory:
    """Parameters and the stack. They get made-up constant addresses, so that arithmetic on those can be followed."""

    def __init__(self, symbols: Symbols) -> None:
        self._symbols = symbols
        self._regions: list[Region] = []

    def allocate(self, content: str = "undefined", width: int = 0) -> int:
        self._regions.append(Region(self._symbols.add(Source(content, width))))
        return len(self._regions) << _PRIVATE_SHIFT

    def locate(self, address: int) -> tuple[Region, int] | None:
        index, offset = divmod(address, 1 << _PRIVATE_SHIFT)
        return (self._regions[index - 1], offset) if 0 < index <= len(self._regions) else None

    def region(self, address: int) -> Region:
        return self._regions[(address >> _PRIVATE_SHIFT) - 1]
