"""Expands the `<axis>` placeholders of a catalogue entry into one text for each combination of values."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from cccl_conform.base.documents import Table, suggest
from cccl_conform.base.errors import ConformError

VALUE = "is"

_PLACEHOLDER = re.compile(r"<([._]?)(\w+)(?:\.(\w+))?([?>])")
_MOST_SUBSTITUTIONS = 200
_MOST_VALUES = 1000

Row = Mapping[str, str]


@dataclass(frozen=True)
class Axis:
    name: str
    rows: tuple[Row, ...]

    def field_of(self, row: Row, name: str) -> str:
        if name not in row and not any(name in other for other in self.rows):
            raise ConformError(f"no value of the axis {self.name!r} has the key {name!r}")
        return row.get(name, "")


def read_axes(owner: Table, key: str = "axes") -> dict[str, Axis]:
    table = owner.table(key)
    axes = {}
    for name in table.data:
        rows: list[Row] = []
        for index, value in enumerate(table.get(name, list)):
            with table.blame(name, index):
                rows += itertools.islice(_rows(value), _MOST_VALUES + 1)
        if not 0 < len(rows) <= _MOST_VALUES:
            raise table.error(f"the axis {name!r} must have between 1 and {_MOST_VALUES} values", name)
        axes[name] = Axis(name, tuple(rows))
    return axes


def _rows(value: object) -> Iterator[Row]:
    """A table whose keys hold lists stands for each combination of their items."""
    fields = value if isinstance(value, dict) else {VALUE: value}
    choices = [each if isinstance(each, list) else [each] for each in fields.values()]
    if not all(choices) or any(type(item) not in (str, int) for choice in choices for item in choice):
        raise ConformError("an axis holds strings, integers, and tables of those or of lists of those")
    for combination in itertools.product(*choices):
        yield dict(zip(fields, map(str, combination), strict=True))


def expand(text: str, axes: Mapping[str, Axis]) -> Iterator[tuple[str, dict[str, Row]]]:
    """Each text, with the value that it took from each axis that it mentions."""
    return _expand(text, axes, {}, _MOST_SUBSTITUTIONS)


def _expand(
    text: str, axes: Mapping[str, Axis], chosen: dict[str, Row], budget: int
) -> Iterator[tuple[str, dict[str, Row]]]:
    while match := _PLACEHOLDER.search(text):
        prefix, name, key, closer = match.groups()
        if name not in axes:
            raise ConformError(f"unknown axis {name!r}; {suggest(name, axes)}")
        if name not in chosen:
            for row in axes[name].rows:
                yield from _expand(text, axes, {**chosen, name: row}, budget)
            return
        if (budget := budget - 1) < 0:
            raise ConformError(f"the axis {name!r} refers to itself")
        value, end = axes[name].field_of(chosen[name], key or VALUE), match.end()
        if closer == "?":
            end = _end_of_condition(text, end)
            value = value and text[match.end() : end - 1]
        if prefix == "_":
            value = re.sub(r"\W+", "_", value)
        text = text[: match.start()] + (value and prefix + value) + text[end:]
    if stray := re.search(r"<\S*|\S*>", text):
        raise ConformError(f"{stray[0]!r} is not a placeholder such as <type>")
    yield text, chosen


def _end_of_condition(text: str, start: int) -> int:
    depth = 1
    for bracket in re.finditer("[<>]", text[start:]):
        depth += 1 if bracket[0] == "<" else -1
        if depth == 0:
            return start + bracket.end()
    raise ConformError("a placeholder with a ? has no closing >")
