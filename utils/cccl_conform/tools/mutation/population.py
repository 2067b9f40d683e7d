"""Derives mutants from an implementation's headers, and draws a seeded sample of them."""

from __future__ import annotations

import bisect
import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from cccl_conform.base import lexer
from cccl_conform.engine.session import Session
from cccl_conform.implementations.facilities import FACILITIES, ITERATOR_FACILITIES, PTX, Facility, Place, used_by
from cccl_conform.implementations.header_text import Definition, Header, read_header
from cccl_conform.model.targets import Target
from cccl_conform.tools.mutation import asm_edits, declaration_edits, expression_edits, header_edits, usage
from cccl_conform.tools.mutation.asm import Asm, find_statements
from cccl_conform.tools.mutation.mutant import CODE_KINDS, KINDS, USAGE_KINDS, Edit, Mutant

_INSTRUCTIONS = "cuda/__ptx/instructions"
_TAGS = "cuda/__ptx/ptx_dot_variants.h"
_HELPERS = "cuda/__ptx/ptx_helper_functions.h"


@dataclass(frozen=True)
class Reach:
    """What the device compiler can build. Code beyond it cannot be judged, so it is not mutated."""

    isa: int  # times 100, as the headers count; 0 without a device compiler
    targets: tuple[Target, ...]

    @staticmethod
    def of(session: Session) -> Reach:
        compilers = (compiler for compiler in session.toolchain.compilers.values() if compiler.targets)
        oldest = min(compilers, key=lambda compiler: compiler.ptx_isa, default=None)
        return Reach(oldest.ptx_isa[0] * 100 + oldest.ptx_isa[1] * 10, oldest.targets) if oldest else Reach(0, ())


def derive(
    root: Path, reach: Reach, seed: int, wanted: Callable[[str], bool], kinds: Collection[str] = KINDS
) -> list[Mutant]:
    """`root` is an include directory. `wanted` picks families, so that others cost nothing."""
    of_code = not set(kinds).isdisjoint(CODE_KINDS)
    editor = None if set(kinds).isdisjoint(USAGE_KINDS) else usage.Editor(root, reach.targets, seed)
    mutants: list[Mutant] = []
    for facility in FACILITIES:
        for place in facility.places:
            if (root / place.header).is_file() and wanted(place.family):
                header = read_header(root, place.header)
                mutants += _plain_mutants(header, facility, place) if of_code else ()
                mutants += _plain_usage_mutants(header, facility, place, editor) if editor else ()
    if reach.isa and (root / _TAGS).is_file():
        wrappers = _Wrappers(root, reach, seed)
        mutants += wrappers.mutants(wanted) if of_code else ()
        mutants += wrappers.usage_mutants(wanted, editor) if editor else ()
    if editor and wanted("headers"):
        mutants += _public_mutants(root, reach, editor)
    return [mutant for mutant in mutants if mutant.kind in kinds]


def _own_names(header: Header, place: Place, edit: Edit) -> frozenset[str]:
    """Others may be built on a function, but its own tests should be enough."""
    if "::" in place.family:  # a class is made through its function as well
        return frozenset(place.names)
    edited = {each.name for each in header.definitions if each.start <= edit.start < each.end}
    return frozenset(edited.intersection(place.names) or place.names)


def _plain_mutants(header: Header, facility: Facility, place: Place) -> Iterator[Mutant]:
    maker = _Maker(header, facility, place.family)
    for definition in _own_definitions(header, facility):
        edits = [
            *declaration_edits.signature_edits(header, definition),
            *expression_edits.branch_edits(header, definition),
            *expression_edits.expression_edits(header, definition, "int"),
            *(declaration_edits.nodiscard_edits(header, definition) if facility.is_nodiscard else ()),
        ]
        device_arms = header.dispatch_arms(definition, on_device=True)
        if any(header.find(r"\b_CCCL_DEVICE(?:_API)?\b", definition.start, definition.name_start)):
            device_arms = [range(definition.start, definition.end)]
        for edit in edits:
            if not facility.checks_preconditions and expression_edits.concerns_assertions(header, edit):
                continue
            mutant = maker.make(edit, _own_names(header, place, edit), (), shares=False)
            yield replace(mutant, device_only=any(edit.start in arm for arm in device_arms))


def _own_definitions(header: Header, facility: Facility) -> list[Definition]:
    is_iterator = facility in ITERATOR_FACILITIES
    return [each for each in header.definitions if not (is_iterator and serves_other_headers(header, each))]


def serves_other_headers(header: Header, definition: Definition) -> bool:
    """A private function that its own header never calls, such as those by which CUB takes an iterator apart."""
    definitions = sum(each.name == definition.name for each in header.definitions)
    return definition.name.startswith("__") and declaration_edits.mentions(definition.name, header.code) == definitions


def _plain_usage_mutants(header: Header, facility: Facility, place: Place, editor: usage.Editor) -> Iterator[Mutant]:
    maker = _Maker(header, facility, place.family)
    for edit in editor.of_plain(header, _own_definitions(header, facility), facility, place.family):
        names = _own_names(header, place, edit)
        yield maker.make(edit, names, [*(f"cuda::{name}" for name in names), *names], shares=False)


def _public_mutants(root: Path, reach: Reach, editor: usage.Editor) -> Iterator[Mutant]:
    for facility in FACILITIES:
        for path in facility.headers if facility is used_by("", facility.headers)[0] else ():
            # Those that hold code are places, and <cuda/iterator> is judged only for an offset_iterator of its own.
            holds_code = any(place.header == path for place in facility.places)
            if (root / path).is_file() and not holds_code and "iterator" not in facility.name:
                header = read_header(root, path)
                maker, names = _Maker(header, facility, "headers"), frozenset({facility.namespace, *facility.names})
                yield from (maker.make(edit, names, (), shares=False) for edit in editor.of_public(header, facility))
    if reach.isa and (root / header_edits.ISA_HEADER).is_file():
        header = read_header(root, header_edits.ISA_HEADER)
        maker = _Maker(header, PTX, "headers")
        yield from (
            maker.make(edit, frozenset(), (), shares=False) for edit in header_edits.isa_edits(header, reach.isa)
        )


class _Maker:
    def __init__(self, header: Header, facility: Facility, family: str) -> None:
        self._header, self._facility, self._family = header, facility, family
        self._newlines = [newline.start() for newline in re.finditer("\n", header.text)]
        self._ids: Counter[str] = Counter()

    def make(self, edit: Edit, names: frozenset[str], hints: Iterable[str], shares: bool) -> Mutant:
        header = self._header
        name = f"{header.path}:{bisect.bisect_left(self._newlines, edit.start) + 1}:{edit.kind}"
        self._ids[name] += 1
        change = edit.change or header.change(edit.start, edit.end, edit.new)
        identity = f"{name}:{self._ids[name]}"
        return Mutant(
            identity, self._facility, self._family, header.path, edit, change, names, frozenset(hints), shares
        )


class _Wrappers:
    """All of <cuda/ptx>."""

    def __init__(self, root: Path, reach: Reach, seed: int) -> None:
        self._reach, self._seed = reach, seed
        self._tags = read_header(root, _TAGS)
        self._included = set(re.findall(rf"<({_INSTRUCTIONS}/[^>]+)>", read_header(root, "cuda/ptx").text))
        self._tag_sets = declaration_edits.tag_sets(self._tags)
        self._families = {"helpers": [read_header(root, _HELPERS)]} if (root / _HELPERS).is_file() else {}
        for file in sorted((root / _INSTRUCTIONS).glob("*.h")):
            header = read_header(root, f"{_INSTRUCTIONS}/{file.name}")
            parts = re.findall(rf"#\s*include <({_INSTRUCTIONS}/generated/[^>]+)>", header.text)
            # A part that two families include belongs to the first.
            taken = {each.path for each in itertools.chain(*self._families.values())}
            self._families[file.stem] = [header, *(read_header(root, path) for path in parts if path not in taken)]
        self._statements: dict[tuple[str, Definition], list[tuple[int, int, Asm]]] = {}
        self._users: dict[str, set[str]] = defaultdict(set)
        for header in itertools.chain(*self._families.values()):
            for definition in filter(lambda each: self._is_active(header, each), header.definitions):
                self._statements[header.path, definition] = list(find_statements(header, definition))
                for word in set(lexer.IDENTIFIER.findall(header.code, definition.parameters[0], definition.end)):
                    self._users[word].add(definition.name)
        self._vocabulary = asm_edits.Vocabulary(asm for found in self._statements.values() for _, _, asm in found)

    def _is_active(self, header: Header, definition: Definition) -> bool:
        guard = declaration_edits.isa_guard(header, definition)
        return not guard or int(guard[1]) <= self._reach.isa < float(guard[2] or "inf")

    def _affected(self, name: str) -> frozenset[str]:
        """The public functions that are, or that use, this one."""
        reached = [name]
        for each in reached:  # grows as it goes
            reached += self._users.get(each, set()).difference(reached)
        return frozenset(each for each in reached if not each.startswith("__"))

    def mutants(self, wanted: Callable[[str], bool]) -> Iterator[Mutant]:
        if wanted("tags"):
            maker = _Maker(self._tags, PTX, "tags")
            for tag, edit in declaration_edits.tag_edits(self._tags, Random(f"{self._seed} tags")):
                if tag in self._users or f"{tag}_t" in self._users:
                    yield maker.make(edit, frozenset({tag}), [tag], shares=False)
        for family, headers in self._families.items():
            for header in headers if wanted(family) else ():
                yield from self._mutants_of(header, family)

    def usage_mutants(self, wanted: Callable[[str], bool], editor: usage.Editor) -> Iterator[Mutant]:
        for family, headers in self._families.items():
            for header in headers if wanted(family) else ():
                maker = _Maker(header, PTX, family)
                if header.path in self._included:
                    yield from (maker.make(edit, frozenset(), (), shares=False) for edit in editor.of_end(header, PTX))
                for definition in header.definitions:
                    statements = self._statements.get((header.path, definition))
                    if statements is None or not (names := self._affected(definition.name)):
                        continue
                    removal = declaration_edits.removal(header, definition)
                    for edit in editor.of_wrapper(header, definition, statements, self._vocabulary):
                        # A name that nothing declares is an error wherever the header is included.
                        shares = family != "helpers" and edit.kind != "broken-assertion"
                        mutant = maker.make(edit, names, _hints(header, definition, statements, edit), shares)
                        yield replace(mutant, device_only=True, removal=removal)

    def _mutants_of(self, header: Header, family: str) -> Iterator[Mutant]:
        maker, random = _Maker(header, PTX, family), Random(f"{self._seed} {header.path}")
        for definition in header.definitions:
            statements = self._statements.get((header.path, definition))
            names = self._affected(definition.name)
            if statements is None or not names:
                continue
            removal = declaration_edits.removal(header, definition)
            for edit in self._edits(header, definition, statements, random):
                hints = _hints(header, definition, statements, edit)
                yield replace(maker.make(edit, names, hints, shares=family != "helpers"), removal=removal)

    def _edits(
        self, header: Header, definition: Definition, statements: Sequence[tuple[int, int, Asm]], random: Random
    ) -> Iterator[Edit]:
        yield from declaration_edits.signature_edits(header, definition)
        yield from declaration_edits.guard_edits(header, definition, self._reach.targets, random)
        yield from expression_edits.branch_edits(header, definition)
        if "/generated/" not in header.path:
            yield from expression_edits.expression_edits(header, definition, "unsigned short")
        if header.path != _HELPERS:
            yield from declaration_edits.constraint_edits(header, definition, self._tag_sets)
        if statements:
            yield from declaration_edits.wrapper_signature_edits(header, definition)
        guard = declaration_edits.isa_guard(header, definition)
        if guard and "/generated/" in header.path:  # elsewhere one guard covers several wrappers
            later = str(self._reach.isa + 10)
            yield Edit("strict-guard", *guard.span(1), later, f"it asks for PTX ISA {later}, not {guard[1]}")
        for start, end, asm in statements:
            for kind, change, new in asm_edits.variants(asm, self._vocabulary, random):
                yield Edit(kind, start, end, str(new), change, (asm, new))
            if asm.outputs:
                output = random.choice(asm.outputs).expression
                yield Edit("result", start, end, f"{{ {asm} {output} = !{output}; }}", f"{output} is inverted")
            # The optimiser removes the twin of a statement without effects, and nothing follows exit or trap.
            if (asm.volatile or asm.clobbers_memory) and asm.mnemonic not in ("exit", "trap"):
                yield Edit("doubled", start, end, f"{{ {asm} {asm} }}", f"{asm.mnemonic} is executed twice")


def _hints(
    header: Header, definition: Definition, statements: Sequence[tuple[int, int, Asm]], edit: Edit
) -> Iterator[str]:
    yield from (word.removesuffix("_t") for word in lexer.IDENTIFIER.findall(header.code, *definition.parameters))
    yield from next((asm.mnemonic for _, end, asm in statements if end > edit.start), "").split(".")
    if edit.kind == "volatile":
        yield from ("EMITS_IN_LOOP", "ORDERS", "READS")
