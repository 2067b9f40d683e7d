"""Which of the mistakes that one plain call does not show can be made in which sort of header."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from cccl_conform.implementations.facilities import Facility
from cccl_conform.implementations.header_text import Definition, Header
from cccl_conform.model.targets import Target
from cccl_conform.tools.mutation import call_edits, configuration_edits, header_edits
from cccl_conform.tools.mutation.asm import Asm
from cccl_conform.tools.mutation.asm_edits import Vocabulary
from cccl_conform.tools.mutation.mutant import Edit


class Editor:
    def __init__(self, root: Path, targets: Sequence[Target], seed: int) -> None:
        self._targets, self._seed = targets, seed
        self._surroundings = header_edits.Surroundings.of(root)

    def _random(self, header: Header, offset: int) -> Random:
        return Random(f"{self._seed} usage {header.path} {offset}")

    def of_end(self, header: Header, facility: Facility) -> Iterator[Edit]:
        return header_edits.additions(header, facility.headers, self._surroundings, self._random(header, -1))

    def of_public(self, header: Header, facility: Facility) -> Iterator[Edit]:
        yield from self.of_end(header, facility)
        yield from header_edits.exposed_warning(header, self._random(header, -2))

    def of_plain(
        self, header: Header, definitions: Sequence[Definition], facility: Facility, family: str
    ) -> Iterator[Edit]:
        """A header of functions or a class for both host and device."""
        yield from (
            self.of_public(header, facility) if header.path in facility.headers else self.of_end(header, facility)
        )
        yield from call_edits.part_edits(header, family)
        for definition in definitions:
            # A directive cannot go into a macro.
            if "\\\n" in header.text[definition.start : definition.end]:
                continue
            random, body = self._random(header, definition.body), definition.body + 1
            targets = configuration_edits.targets_of(header, definition, self._targets)
            yield from configuration_edits.body_edits(header, definition, targets, random)
            yield from configuration_edits.assertion_edits(header, definition, body, "", 0, random)
            yield from call_edits.default_edits(header, definition)
            yield from call_edits.constant_edits(header, definition)
            if self._targets:
                yield header_edits.warning_edit(definition, body, random)
                condition = "defined(__CUDA_ARCH__) || !defined(__CUDACC__)"
                yield configuration_edits.device_only_edit(header, definition, condition)
            # Only libcu++ promises reserved names.
            if header.path.startswith("cuda/__"):
                yield from header_edits.unreserved_name(header, definition, random)

    def of_wrapper(
        self,
        header: Header,
        definition: Definition,
        statements: Sequence[tuple[int, int, Asm]],
        vocabulary: Vocabulary,
    ) -> Iterator[Edit]:
        random = self._random(header, definition.body)
        targets = configuration_edits.targets_of(header, definition, self._targets)
        if not targets:
            return
        yield from header_edits.lost_inline(header, definition)
        yield from header_edits.unreserved_name(header, definition, random)
        yield from call_edits.default_edits(header, definition)
        yield from configuration_edits.guard_edits(header, definition, targets, random)
        yield configuration_edits.device_only_edit(header, definition, "defined(__CUDA_ARCH__)")
        at = random.choice(statements)[0] if statements else definition.body + 1
        operands = header.code[definition.body : definition.end]
        yield from configuration_edits.assertion_edits(header, definition, at, operands, targets[0], random)
        yield header_edits.warning_edit(definition, at, random)
        for start, end, asm in statements:
            yield from configuration_edits.statement_edits((start, end), asm, vocabulary, targets, random)
            yield from call_edits.statement_edits((start, end), asm, random)
