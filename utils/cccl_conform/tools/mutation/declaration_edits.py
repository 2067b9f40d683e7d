"""Mistakes in what a header accepts and promises: signatures, constraints, guards and tags."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from cccl_conform.base import lexer
from cccl_conform.implementations.header_text import Definition, Header, split
from cccl_conform.model.targets import Target
from cccl_conform.tools.mutation.mutant import Edit

_CONDITION = re.compile(r"^#\s*if\s+((?:[^\n]*\\\n)*[^\n]*)", re.MULTILINE)
_THRESHOLD = re.compile(r"(?<=__CUDA_ARCH__ >= )\d+(?=0\b)|(?<=NV_PROVIDES_SM_)\d+")
_FEATURE = re.compile(r"(?<=FEAT_SM)\d+(?=_ALL)|(?<=== )\d+(?=0\b)|(?<=SPECIFIC\()\d+")
_ISA_GUARD = re.compile(r"\n#if __cccl_ptx_isa >= (\d+)(?: && __cccl_ptx_isa < (\d+))?")
_TAG_TYPE = re.compile(r"using (\w+)_t\s*=\s*(\w+)<(\w+::\w+)>;")
_TAG_VALUE = re.compile(r"constexpr (\w+)_t\s+\1\{\}")


def removal(header: Header, definition: Definition) -> Edit | None:
    if _is_needed(header, definition.name):
        return None
    start, unused_name = definition.name_start, f"removed_{lexer.IDENTIFIER.findall(definition.name)[0]}"
    return Edit("overload", start, start + len(definition.name), unused_name, f"one {definition.name} is removed")


def signature_edits(header: Header, definition: Definition) -> Iterator[Edit]:
    code = header.code
    before, after = (definition.start, definition.name_start), (definition.parameters[1], definition.body)
    if removed := removal(header, definition):
        yield removed
    noexcept = next(header.find(r"\bnoexcept\b(\()?", *after), None)
    if noexcept and _shows_its_noexcept(header, definition.name):
        end = lexer.closing(code, noexcept.end() - 1) + 1 if noexcept[1] else noexcept.end()
        yield Edit("noexcept", noexcept.start(), end, "", f"{definition.name} loses noexcept")
    spellings = {"constexpr": ""} | dict.fromkeys(
        re.findall(r"#\s*define (\w+) __host__ __device__ constexpr", header.text), "_CCCL_HOST_DEVICE"
    )
    for word in header.find(rf"\b(?:{'|'.join(spellings)})\b", *before):
        yield Edit("constexpr", *word.span(), spellings[word[0]], f"{definition.name} loses constexpr")


def _is_needed(header: Header, name: str) -> bool:
    """Whether the library could not compile without the function: a constructor, or one that it calls itself."""
    if name.startswith("__") or re.search(rf"\bclass\b[^;{{]*\b{re.escape(name)}\b[^;]*?[:{{]", header.code):
        return True
    definitions = sum(each.name == name for each in header.definitions)
    return definitions == 1 and len(re.findall(rf"\b{re.escape(name)}\(", header.code)) > 1


def mentions(function: str, code: str) -> int:
    """How often it is called or defined there."""
    return len(re.findall(rf"\b{function}\s*[(<]", code))


def _shows_its_noexcept(header: Header, name: str) -> bool:
    """A caller sees that of a private function only through the condition of another's."""
    conditions = (header.code[first:last] for _, first, last in header.calls("noexcept", 0, len(header.code)))
    return not name.startswith("__") or any(mentions(name, each) for each in conditions)


def nodiscard_edits(header: Header, definition: Definition) -> Iterator[Edit]:
    if definition.name.startswith("__"):
        return
    for word in header.find(r"\[\[nodiscard\]\]|_CCCL_NODISCARD\b", definition.start, definition.name_start):
        yield Edit("nodiscard", *word.span(), "")


def wrapper_signature_edits(header: Header, definition: Definition) -> Iterator[Edit]:
    for result in header.find(r"\bu(int\d+_t)\s*$", definition.start, definition.name_start):
        yield Edit("sign", result.start(), result.end(1), result[1], f"it returns {result[1]}")
    # Before a deduced type, const changes nothing that a caller could see.
    for pointer in header.find(r"const ((?:void|[\w:]+_t)(?:\*|\s*\(&)\s*\w+)", *definition.parameters):
        yield Edit("const", *pointer.span(), pointer[1])


def constraint_edits(header: Header, definition: Definition, tags: Mapping[str, frozenset[str]]) -> Iterator[Edit]:
    """Drops each static assertion that is the only thing to reject some call. `tags` gives each tag's set."""
    code = header.code
    conditions = [
        split(code, first, last, ",")[0]
        for _, first, last in header.calls("static_assert", definition.body, definition.end)
    ]
    texts = [" ".join(code[start:end].split()) for start, end in conditions]
    head = " ".join(code[definition.start : definition.body].split())
    for (start, end), text in zip(conditions, texts, strict=True):
        accepted = {word for word in lexer.IDENTIFIER.findall(text) if word in tags}
        exhaustive = accepted and tags[min(accepted)] <= accepted | _taken_by_siblings(
            header, definition, accepted, tags
        )
        if not exhaustive and text not in head and texts.count(text) == 1:
            yield Edit("constraint", start, end, "true")


def _taken_by_siblings(
    header: Header, definition: Definition, accepted: set[str], tags: Mapping[str, frozenset[str]]
) -> set[str]:
    """The tags for which another overload, otherwise alike, is the better match."""

    def types(each: Definition) -> list[str]:
        spans = split(header.code, *each.parameters, ",")
        return [re.sub(r"[\w:]*::|\b__\w+|\s", "", header.code[start:end]) for start, end in spans]

    own, taken = types(definition), set()
    for sibling in (types(each) for each in header.definitions if each.name == definition.name):
        different = [theirs for ours, theirs in zip(own, sibling, strict=False) if ours != theirs]
        if len(sibling) == len(own) and len(different) == 1:
            taken.add(different[0].removesuffix("_t"))
    return taken & tags[min(accepted)]


def guard_edits(header: Header, definition: Definition, targets: Sequence[Target], random: Random) -> Iterator[Edit]:
    """Each of these changes what happens on at least one of the targets."""
    code, numbers = header.with_directives, sorted({target.number for target in targets})
    always_passes = False
    for threshold in _THRESHOLD.finditer(code, definition.body, definition.end):
        least = int(threshold[0])
        below, above = [n for n in numbers if n < least], [n for n in numbers if n >= least]
        always_passes = not below
        moves = [("strict-guard", number, above[0]) for number in above[1:2]]
        moves += [("loose-guard", number, number) for number in below[-1:]]
        for kind, number, differs in moves:
            change = f"the guard asks for sm_{number}, not sm_{least}"
            yield Edit(kind, *threshold.span(), str(number), change, target=Target(differs))
    for condition in _CONDITION.finditer(code, definition.body, definition.end):
        listed = sorted({int(number) for number in _FEATURE.findall(condition[1])} & set(numbers))
        # A family's term would still let its later members in.
        if firsts := [number for number in listed if number % 10 == 0]:
            lost, lowest, span = Target(random.choice(firsts), "a"), Target(listed[0]), condition.span(1)
            yield Edit("strict-guard", *span, _without(condition[1], lost), f"the guard forgets {lost}", target=lost)
            loose = f"{condition[1]} || __CUDA_ARCH__ >= {lowest.number}0"
            yield Edit("loose-guard", *span, loose, f"the guard accepts any target from {lowest}", target=lowest)
    for call in () if always_passes else header.find(r"\b__cuda_ptx_\w+__\(\);", definition.body, definition.end):
        yield Edit("loose-guard", *call.span(), "", "it compiles to nothing where it is not supported")


def _without(condition: str, target: Target) -> str:
    return _FEATURE.sub(lambda number: "1" if int(number[0]) == target.number else number[0], condition)


def isa_guard(header: Header, definition: Definition) -> re.Match[str] | None:
    """The PTX ISA versions, times 100, from which and perhaps below which the header defines the function."""
    start = header.with_directives.rfind("\n#if __cccl_ptx_isa", 0, definition.body)
    closed = "\n#endif" in header.with_directives[start : definition.body]
    return None if start < 0 or closed else _ISA_GUARD.match(header.with_directives, start)


def tag_sets(header: Header) -> dict[str, frozenset[str]]:
    """For each tag, all the tags of its template."""
    members = defaultdict(set)
    for alias in _TAG_TYPE.finditer(header.code):
        members[alias[2]].add(alias[1])
    return {tag: frozenset(tags) for tags in members.values() for tag in tags}


def tag_edits(header: Header, random: Random) -> Iterator[tuple[str, Edit]]:
    """Each with the tag that it changes."""
    sets = tag_sets(header)
    aliases = {alias[1]: alias for alias in _TAG_TYPE.finditer(header.code)}
    for value in _TAG_VALUE.finditer(header.code):
        tag = value[1]
        if others := sorted(sets.get(tag, frozenset()) - {tag}):
            other = random.choice(others)
            yield tag, Edit("tag", *value.span(1), other, f"{tag} is a {other}_t")
            yield tag, Edit("tag", *aliases[tag].span(3), aliases[other][3], f"{tag}_t is {other}_t")
