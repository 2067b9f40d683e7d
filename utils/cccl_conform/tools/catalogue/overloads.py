"""Lists the overloads that an implementation's <cuda/ptx> defines, and matches them with the catalogue's forms.

It reads the headers as text, without a preprocessor, so that it also sees what needs a newer compiler than this one.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.base import lexer
from cccl_conform.base.errors import ConformError
from cccl_conform.tools.catalogue.forms import Form, Parameter, Tag, is_untyped, width_of
from cccl_conform.tools.catalogue.naming import grouped

_DIRECTIVE = re.compile(r"^[ \t]*#(?:[^\n\\]|\\.)*", re.DOTALL | re.MULTILINE)
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]*ptx[^>"\n]*)[>"]', re.MULTILINE)
_STRUCTURE = re.compile(r"=\s*\{\s*\}|[{};]")
_FUNCTION = re.compile(r"\b([A-Za-z]\w*)\s*\(((?:[^()]|\([^()]*\))*)\)\s*(?:noexcept\s*)?$")
_QUALIFIERS = re.compile(r"\[\[.*?\]\]|(?:::)?(?:\w+::)+|\bconst\b")
_SCALARS = {
    **{f"{'u' * (kind == 'u')}int{width}_t": f"{kind}{width}" for kind in "us" for width in (8, 16, 32, 64)},
    "float": "f32",
    "double": "f64",
    "bool": "bool",
    "void": "void",
    "__half": "f16",
    "__half2": "f16x2",
    "__nv_bfloat16": "bf16",
    "__nv_bfloat162": "bf16x2",
}


@dataclass(frozen=True)
class Declared:
    """One parameter of an overload."""

    type: str  # a C++ name, without its template arguments
    indirection: str
    count: int


@dataclass(frozen=True)
class Overload:
    name: str
    parameters: tuple[Declared, ...]
    template: str  # its template head
    asserted: frozenset[str]  # the words in its static assertions
    path: Path
    lines: range
    text: str

    def takes(self, form: Form, *, converting: bool = False) -> bool:
        """`converting` lets an integer that is passed by value have any width."""
        arguments = form.signature.arguments
        return len(arguments) == len(self.parameters) and all(
            _takes_tag(declared, argument)
            if isinstance(argument, Tag)
            else self._takes_parameter(declared, argument, converting)
            for declared, argument in zip(self.parameters, arguments, strict=True)
        )

    def _takes_parameter(self, declared: Declared, parameter: Parameter, converting: bool) -> bool:
        if parameter.type == "imm":
            return declared.type == "n32_t"
        if (declared.indirection, declared.count) != (parameter.indirection, parameter.count):
            return False
        if scalar := _SCALARS.get(declared.type):
            integers = not parameter.indirection and scalar[0] in "us" and parameter.type[0] in "us"
            return scalar == parameter.type or (converting and integers)
        name = re.escape(declared.type)
        if not re.search(rf"\b(?:typename|class) {name}\b", self.template):
            return False
        size = re.search(rf"sizeof\({name}\) == (\d+)", self.template)
        sign = re.search(rf"(?<!!\()is_integral_v<{name}> ?&& ?is_(un)?signed_v<{name}>", self.template)
        right_kind = parameter.type[0] == ("u" if sign[1] else "s") if sign else is_untyped(parameter.type)
        return right_kind and (not size or 8 * int(size[1]) == width_of(parameter.type))


def _takes_tag(declared: Declared, tag: Tag) -> bool:
    return declared.type in (f"{tag.constant}_t", f"{tag.kind}_t")


def find_overloads(include_dirs: Sequence[Path]) -> list[Overload]:
    def locate(name: str, *near: Path) -> Path | None:
        return next((path for directory in (*near, *include_dirs) if (path := directory / name).is_file()), None)

    root = locate("cuda/ptx")
    if not root:
        raise ConformError("the implementation has no <cuda/ptx>")
    overloads: list[Overload] = []
    headers = [root.resolve()]
    for path in headers:
        text = path.read_text(errors="replace")
        overloads += _definitions(path, text)
        for name in _INCLUDE.findall(text):
            if (included := locate(name, path.parent)) and included.resolve() not in headers:
                headers.append(included.resolve())
    if not overloads:
        raise ConformError(f"found no function in {root} or in the headers with 'ptx' in their names that it includes")
    return overloads


def _definitions(path: Path, text: str) -> Iterator[Overload]:
    code = _DIRECTIVE.sub(lambda match: "\n" * match[0].count("\n"), lexer.code_only(text))
    start, body, depth, line, counted = 0, 0, 0, 1, 0
    for token in _STRUCTURE.finditer(code):
        if token[0] == "{" and not depth and re.search(r"\bnamespace\b", code[start : token.start()]):
            start = token.end()
        elif token[0] == "{":
            body, depth = (body if depth else token.start()), depth + 1
        elif token[0] == "}" and depth > 1:
            depth -= 1
        elif token[0] == "}" or (token[0] == ";" and not depth):
            head = code[start:body] if depth else ""
            if function := _FUNCTION.search(head):
                named_at = start + function.start()
                line, counted = line + code.count("\n", counted, named_at), named_at
                lines = range(line, line + code.count("\n", named_at, token.end()) + 1)
                yield _overload(function, head, code[body : token.end()], path, lines)
            start, depth = token.end(), 0


def _overload(function: re.Match[str], head: str, body: str, path: Path, lines: range) -> Overload:
    written = [" ".join(each.partition("=")[0].split()) for each in function[2].split(",") if each.strip()]
    template = " ".join(_QUALIFIERS.sub("", head[: function.start()]).split())
    asserted = frozenset(word for each in re.findall(r"static_assert[^;]*", body) for word in re.findall(r"\w+", each))
    text = re.sub(r"(?:::)?(?:\w+::)+", "", f"{function[1]}({', '.join(written)})")
    return Overload(function[1], tuple(map(_declared, written)), template, asserted, path, lines, text)


def _declared(text: str) -> Declared:
    type_name = re.search(r"\w+", _QUALIFIERS.sub("", text))
    count = re.search(r"\[(\d+)\]", text)
    # A reference to const is as good as a value.
    indirection = "[]" if count else "*" if "*" in text else "&" if "&" in text and "const" not in text else ""
    return Declared(type_name[0] if type_name else text, indirection, int(count[1]) if count else 0)


def match_forms(overloads: Sequence[Overload], forms: Sequence[Form]) -> dict[Overload, list[Form]]:
    """The forms that each overload serves."""
    by_wrapper = grouped(forms, lambda form: form.signature.wrapper)
    served = {each: [form for form in by_wrapper.get(each.name, []) if each.takes(form)] for each in overloads}
    for overload, group in served.items():
        if not group:
            taken = {form for other, each in served.items() if other.name == overload.name for form in each}
            group += [
                f for f in by_wrapper.get(overload.name, []) if f not in taken and overload.takes(f, converting=True)
            ]
    return served


def missing_forms(served: Mapping[Overload, Sequence[Form]], tags: Sequence[Tag]) -> Iterator[tuple[Overload, str]]:
    """Each overload that serves no form, and each tag that one asserts to be allowed and that no form has."""
    for overload, forms in served.items():
        if not forms:
            yield overload, ""
            continue
        used = {tag.constant for form in forms for tag in form.signature.tags}
        prefixes = tuple({tag.constant.partition("_")[0] + "_" for tag in tags})
        for word in sorted(overload.asserted - used):
            if word.startswith(prefixes) and not word.endswith("_t"):
                yield overload, word
