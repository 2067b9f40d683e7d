"""What a parameter is, and how the text of its value is read."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Flag, auto
from pathlib import Path
from typing import Generic, TypeVar

from cccl_conform.base.errors import ConformError

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Trait(Flag):
    NONE = 0
    SWITCH = auto()  # as a flag it takes no value
    LIST = auto()  # a matrix file may write it as a list
    PATH = auto()  # in a matrix file it starts at that file
    COMMAND = auto()  # so do the paths among its words
    AFFECTS_RESULT = auto()  # a command that reproduces a result repeats it
    SELECTS = auto()  # a run that is compared with stored results takes it from them
    AFTER_BUILD = auto()  # it affects no build, so it can be given when a bundle is run


@dataclass
class Parameter(Generic[T_co]):
    """As an attribute of `Settings`, it gives the value that was read."""

    read: Callable[[str], T_co]
    default: str  # read like a value that was given
    help: str
    traits: Trait = Trait.NONE
    name: str = field(init=False)

    def __set_name__(self, _owner: type, name: str) -> None:
        self.name = name

    def __get__(self, _settings: object, _owner: type) -> T_co:
        raise AttributeError(self.name)  # each instance holds its own value, which hides this

    @property
    def flag(self) -> str:
        return f"--{self.name.replace('_', '-')}"

    def value_of(self, text: str | None) -> T_co:
        # An unset shell variable must not quietly judge the default implementation.
        if text is not None and not text.strip(", \t\n"):
            raise ConformError(f"parameter {self.name} has no value")
        try:
            return self.read(self.default if text is None else text)
        except ConformError as error:
            raise ConformError(f"{self.name}={text}: {error}") from None


def words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def path(text: str) -> Path | None:
    return Path(os.path.abspath(os.path.expanduser(text))) if text else None


def one_of(*choices: T) -> Callable[[str], T]:
    def read(text: str) -> T:
        for choice in choices:
            if text.strip() == str(choice):
                return choice
        raise ConformError(f"expected one of {', '.join(map(str, choices))}")

    return read


def switch(text: str) -> bool:
    return one_of(0, 1)(text) == 1


def number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"\s*[0-9]{1,20}\s*", text) or not least <= int(text) <= most:
            raise ConformError(f"expected a whole number from {least} to {most}")
        return int(text)

    return read


def size(text: str) -> int:
    match = re.fullmatch(r"([0-9]{1,15})\s*([KMG]?)(?:I?B)?", text.strip().upper())
    if not match:
        raise ConformError("expected a size such as 500M or 2G")
    return int(match[1]) << {"": 0, "K": 10, "M": 20, "G": 30}[match[2]]
