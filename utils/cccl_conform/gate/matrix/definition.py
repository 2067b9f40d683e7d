"""Reads a matrix file into its cells."""

from __future__ import annotations

import itertools
import math
import os
import shlex
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.base import digests
from cccl_conform.base.documents import Table, read_toml, suggest
from cccl_conform.implementations import releases
from cccl_conform.model.parameters import Trait
from cccl_conform.model.settings import PARAMETERS, Settings
from cccl_conform.testfiles.lookup import selection

FORMAT = 1
CELL_LIMIT = 1000

Axis = dict[str, dict[str, str]]  # by the name of each value, the parameters that it sets


@dataclass(frozen=True)
class Cell:
    values: Mapping[str, str]  # by axis
    params: Mapping[str, str]  # as the file has them


@dataclass(frozen=True)
class Matrix:
    directory: Path
    tests: Mapping[str, list[Path]]  # what each name or pattern stands for
    cells: list[Cell]
    identity: str  # the same wherever the file is, and whatever its comments

    @staticmethod
    def read(path: Path) -> Matrix:
        document = read_toml(path)
        document.require_format(FORMAT)
        document.allow_only(["format", "tests", "parameters", "axes", "exclude"])
        directory = path.absolute().parent
        cells = _read_cells(document)
        identity = digests.of_values(document.get_list("tests", str, []), cells)
        return Matrix(directory, _read_tests(document, directory), cells, identity)

    def params(self, cell: Cell) -> dict[str, str]:
        """What `Settings.from_params` takes. Paths start at the file, and a release is fetched if it is not kept."""
        params = dict(cell.params)
        for name, value in cell.params.items():
            if name == "impl":
                params[name] = _anchored(str(releases.locate(value)), self.directory)
            elif Trait.PATH in PARAMETERS[name].traits and value != "none":
                params[name] = _anchored(value, self.directory)
            elif Trait.COMMAND in PARAMETERS[name].traits and "/" in value:
                params[name] = _anchored_command(value, self.directory)
        return params


def label_of(values: Mapping[str, str]) -> str:
    return " ".join(f"{axis}={value}" for axis, value in values.items())


def _anchored(path: str, directory: Path) -> str:
    return str(directory / os.path.expanduser(path))


def _anchored_command(command: str, directory: Path) -> str:
    if os.path.exists(_anchored(command, directory)):  # a program whose path may hold spaces
        return _anchored(command, directory)
    words = command.split()
    return shlex.join(_anchored(word, directory) if "/" in word and word[0] != "-" else word for word in words)


def _read_tests(document: Table, directory: Path) -> dict[str, list[Path]]:
    if document.data.get("tests") == []:
        raise document.error("'tests' is empty; leave it out to run them all", "tests")
    paths: dict[str, list[Path]] = {}
    for index, name in enumerate(document.get_list("tests", str, [])):
        with document.blame("tests", index):
            paths |= selection([_anchored(name, directory) if name.startswith(".") else name])
    return paths or selection([])


def _read_cells(document: Table) -> list[Cell]:
    fixed = _read_parameters(document.table("parameters"))
    if not document.table("axes").data:
        raise document.error('a matrix needs [axes], with a line such as impl = ["3.0", "3.2"]')
    axes = _read_axes(document.table("axes"))
    if (count := math.prod(map(len, axes.values()))) > CELL_LIMIT:
        raise document.error(f"the axes make {count} cells, and the limit is {CELL_LIMIT}", "axes")
    exclusions = [_read_exclusion(table, axes) for table in document.tables("exclude")]
    cells = []
    for combination in itertools.product(*axes.values()):
        values = dict(zip(axes, combination, strict=True))
        if not any(all(values[axis] in names for axis, names in each.items()) for each in exclusions):
            own = {name: text for axis, value in values.items() for name, text in axes[axis][value].items()}
            cells.append(Cell(values, fixed | own))
    if not cells:
        raise document.error("every cell is excluded", "exclude")
    return cells


def _read_axes(table: Table) -> dict[str, Axis]:
    axes: dict[str, Axis] = {}
    setters: dict[str, str] = {}
    for name, content in table.data.items():
        axis = axes[name] = _named_axis(table.table(name)) if isinstance(content, dict) else _listed_axis(table, name)
        if not axis:
            raise table.error(f"the axis {name!r} has no values", name)
        for parameter in (parameter for params in axis.values() for parameter in params):
            if setters.setdefault(parameter, name) != name:
                raise table.error(f"the axes {setters[parameter]!r} and {name!r} both set {parameter}", name)
    return axes


def _named_axis(table: Table) -> Axis:
    for name, content in table.data.items():
        if isinstance(content, dict) and any(isinstance(value, dict) for value in content.values()):
            raise table.error(f'a name with a dot needs quotes, as in "{name}.{next(iter(content))}"', name)
    return {name: _read_parameters(table.table(name)) for name in table.data}


def _listed_axis(table: Table, name: str) -> Axis:
    if name not in PARAMETERS:
        raise table.error(f"a list must be named after a parameter, not {name!r}; {suggest(name, PARAMETERS)}", name)
    axis: Axis = {}
    for index, value in enumerate(table.get(name, list)):
        text = _read_parameter(table, value, name, index)
        if text in axis:
            raise table.error(f"{text!r} is listed twice", name, index)
        axis[text] = {name: text}
    return axis


def _read_parameters(table: Table) -> dict[str, str]:
    table.allow_only(PARAMETERS)
    return {name: _read_parameter(table, value, name) for name, value in table.data.items()}


def _read_parameter(table: Table, value: object, name: str, *index: int) -> str:
    if isinstance(value, list) and Trait.LIST in PARAMETERS[name].traits:
        text = ",".join(_text(table, item, name, *index) for item in value)
    else:
        text = _text(table, value, name, *index)
    with table.blame(name, *index):
        Settings.from_params({name: text})
    return text


def _text(table: Table, value: object, *keys: str | int) -> str:
    if isinstance(value, float):
        # TOML would have read 3.10 as 3.1.
        raise table.error(f'write {value} in quotes, as "{value}"', *keys)
    if not isinstance(value, str | int) or "\0" in str(value):
        raise table.error(f"{keys[0]!r} takes text or a whole number, not {value!r:.60}", *keys)
    return value.strip() if isinstance(value, str) else str(int(value))


def _read_exclusion(table: Table, axes: Mapping[str, Axis]) -> dict[str, list[str]]:
    table.allow_only(axes)
    if not table.data or [] in table.data.values():
        raise table.error("an [[exclude]] needs at least one axis, and a value for each")
    exclusion = {}
    for axis, content in table.data.items():
        names = [_text(table, value, axis) for value in (content if isinstance(content, list) else [content])]
        for name in names:
            if name not in axes[axis]:
                raise table.error(f"the axis {axis!r} has no value {name!r}; {suggest(name, axes[axis])}", axis)
        exclusion[axis] = names
    return exclusion
