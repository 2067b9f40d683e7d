"""Memory as the prover sees it: one address space of numbered regions, which hold words of eight bytes."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

from cccl_conform.ptx.proof.terms import FALSE, Term, concat, const, equal, extract, ite, resize
from cccl_conform.ptx.syntax import UnreadablePtx, parse_integer

_REGION_BITS = 32
_MOST_CHOICES = 1024  # the words among which a variable address may pick
_GLOBAL = re.compile(
    r"^(?:\.\w+ )*\.(?:global|const) \.align \d+ \.[bsuf](\d+) ([\w$%]+)(?:\[(\d+)\])?(?: = \{?([^;{}]*)\}?)?;",
    re.MULTILINE,
)

Words = dict[int, Term]  # by address, those that have been written


@dataclass(frozen=True)
class Region:
    size: int
    initial: Callable[[int], Term]  # the word at that offset


class Globals:
    """The variables of a module, which are taken to hold what they were initialised with."""

    def __init__(self, module_text: str) -> None:
        self._declared = {match[2]: match for match in _GLOBAL.finditer(module_text)}

    @property
    def declarations(self) -> dict[str, str]:
        return {name: match[0] for name, match in self._declared.items()}

    def image(self, name: str) -> bytes:
        if name not in self._declared:
            raise UnreadablePtx(f"the prover does not know the value of {name}")
        bits, _, count, items = self._declared[name].groups()
        size, image = int(bits) // 8, b""
        for item in items.split(",") if items else ():
            value = parse_integer(item.strip())
            if value is None:
                raise UnreadablePtx(f"the prover cannot follow the addresses in {name}")
            image += (value % (1 << 8 * size)).to_bytes(size, "little")
        return image.ljust(size * int(count or 1), b"\0")


class Memory:
    """The regions, which all paths share. Each path has its own `Words`."""

    def __init__(self, image_of: Callable[[str], bytes]) -> None:
        self._image_of = image_of
        self._regions: dict[int, Region] = {}
        self._images: dict[int, bytes] = {}
        self._addresses: dict[str, int] = {}

    def allocate(self, region: Region) -> int:
        address = len(self._regions) + 1 << _REGION_BITS
        self._regions[address] = region
        return address

    def address_of(self, name: str) -> int:
        if name not in self._addresses:
            image = self._image_of(name)
            region = Region(len(image), lambda offset: const(int.from_bytes(image[offset : offset + 8], "little"), 64))
            self._addresses[name] = self.allocate(region)
            self._images[self._addresses[name]] = image
        return self._addresses[name]

    def text_at(self, address: int) -> str:
        base, offset = _split(address)
        return self._images.get(base, b"")[offset:].partition(b"\0")[0].decode(errors="replace")

    def addresses_of(self, text: str) -> list[int]:
        return [address for address in self._images if self.text_at(address) == text]

    def word(self, words: Words, address: int) -> Term:
        base, offset = _split(address)
        return words.get(address) or self._regions[base].initial(offset)

    def load(self, words: Words, address: Term, width: int) -> tuple[Term, Term]:
        """The value, and the condition under which the address is none that can be read."""
        if address.value is not None:
            if not self._holds(address.value, width):
                return const(0, width), ~FALSE
            return extract(self.word(words, address.value & ~7), address.value % 8 * 8, width), FALSE
        value, is_valid = const(0, width), FALSE
        for choice in self._choices(address, width):
            value = ite(equal(address, choice), self.load(words, const(choice, 64), width)[0], value)
            is_valid |= equal(address, choice)
        return value, ~is_valid

    def store(self, words: Words, address: Term, value: Term) -> Term:
        """The condition under which the address is none that can be written."""
        if address.value is None:
            raise UnreadablePtx("the prover cannot follow a store to a variable address")
        if _split(address.value)[0] in self._images:
            raise UnreadablePtx("the prover cannot follow a store to a global variable")
        if not self._holds(address.value, value.width):
            return ~FALSE
        aligned, first = address.value & ~7, address.value % 8 * 8
        end = first + value.width
        if first:
            value = concat(value, extract(self.word(words, aligned), 0, first))
        if end < 64:
            value = concat(extract(self.word(words, aligned), end, 64 - end), value)
        words[aligned] = resize(value, 64)
        return FALSE

    def _holds(self, address: int, width: int) -> bool:
        base, offset = _split(address)
        return base in self._regions and offset % (width // 8) == 0 and offset + width // 8 <= self._regions[base].size

    def _choices(self, address: Term, width: int) -> list[int]:
        """The places in each region to whose address something was added."""
        pending, bases = [address], []
        while pending:
            term = pending.pop()
            if term.op in ("add", "sub", "ite", "or"):
                pending += term.args
            elif term.op == "const" and _split(term.number + 64)[0] in self._regions:
                bases.append(_split(term.number + 64)[0])
        choices = [
            base + offset for base in sorted(set(bases)) for offset in range(0, self._regions[base].size, width // 8)
        ]
        if not 0 < len(choices) <= _MOST_CHOICES:
            raise UnreadablePtx("the prover cannot tell what a load reads")
        return choices


def _split(address: int) -> tuple[int, int]:
    return address >> _REGION_BITS << _REGION_BITS, address % (1 << _REGION_BITS)
