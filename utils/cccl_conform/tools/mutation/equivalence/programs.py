"""What a compiler made of the callers: PTX, or the host's assembly."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from cccl_conform.ptx.module import Module
from cccl_conform.ptx.proof.execution import Executor
from cccl_conform.ptx.proof.memory import Globals, Memory, Words
from cccl_conform.ptx.proof.solving import Solver
from cccl_conform.ptx.proof.terms import Term, variable
from cccl_conform.tools.mutation.equivalence import x86
from cccl_conform.tools.mutation.equivalence.x86_machine import Unfollowable

_WORD = re.compile(r"[A-Za-z_.$][\w.$]*")
_LABEL = re.compile(r"^([\w.$]+):", re.MULTILINE)
_FUNCTION = re.compile(r"^\t\.type\t([\w.]+), ?@function$(.*?)^\t\.size\t\1,", re.MULTILINE | re.DOTALL)
_DATA = re.compile(r"^([\w.]+):\n((?:\t\.(?:quad|long|value|short|byte|zero|string|asciz|ascii)\s.*\n)+)", re.MULTILINE)
_ALIAS = re.compile(r"^\t\.set\t([\w.]+),(.*)", re.MULTILINE)
_SIZES = {".quad": 8, ".long": 4, ".value": 2, ".short": 2, ".byte": 1}


class Ending(NamedTuple):
    words: Words  # in memory, if it returned
    stopped: Term  # the condition under which an assertion fired
    undefined: Term  # that under which its behaviour is undefined


class Program(ABC):
    def __init__(self, functions: dict[str, str], data: dict[str, str]) -> None:
        """Both hold text, by name."""
        self.functions, self._data = functions, data

    def fingerprint(self, name: str) -> tuple[str, ...]:
        """The text of the function and of all that it names. Its own name and those of its labels do not show."""
        texts, numbers = [self.functions[name]], {name: "#0"}
        for text in texts:  # grows as it goes
            for label in _LABEL.findall(text):
                numbers.setdefault(label, f"#{len(numbers)}")
            for word in _WORD.findall(text):
                if word not in numbers and (named := self.functions.get(word) or self._data.get(word)):
                    numbers[word] = f"#{len(numbers)}"
                    texts.append(named)
        return tuple(_WORD.sub(lambda word: numbers.get(word[0], word[0].removeprefix(name)), text) for text in texts)

    @abstractmethod
    def image(self, name: str) -> bytes:
        """The bytes of a variable."""

    @abstractmethod
    def run(self, name: str, memory: Memory, argument: Term, names: Iterator[int], solver: Solver) -> Ending:
        """`names` are for the variables that stand for unspecified values."""


class DeviceProgram(Program):
    def __init__(self, text: str) -> None:
        self._module, self._globals = Module(text), Globals(text)
        super().__init__({name: each.text for name, each in self._module.functions.items()}, self._globals.declarations)

    def image(self, name: str) -> bytes:
        return self._globals.image(name)

    def run(self, name: str, memory: Memory, argument: Term, names: Iterator[int], solver: Solver) -> Ending:
        executor = Executor(self._module.functions, memory, solver.is_possible, names)
        state, stopped = executor.run(name, argument)
        return Ending(state.words, stopped, executor.is_undefined)


class HostProgram(Program):
    def __init__(self, text: str) -> None:
        text = re.sub(r"[ \t]*#[^\"\n]*$", "", text, flags=re.MULTILINE)
        functions = {name: _instructions(body) for name, body in _FUNCTION.findall(text)}
        super().__init__(functions, dict(_DATA.findall(text) + _ALIAS.findall(text)))

    def image(self, name: str) -> bytes:
        """Up to its first item that is no number. The text of an assertion is never read."""
        if name not in self._data:
            raise Unfollowable(f"the variable {name}")
        image = b""
        for directive, _, item in (line.strip().partition("\t") for line in self._data[name].splitlines()):
            if not re.fullmatch(r"-?\d+|0x\w+", item):
                break
            value, size = int(item, 0), _SIZES.get(directive)
            image += (value % (1 << 8 * size)).to_bytes(size, "little") if size else bytes(value)
        return image

    def run(self, name: str, memory: Memory, argument: Term, names: Iterator[int], solver: Solver) -> Ending:
        return Ending(*x86.run(self.functions[name], memory, argument, lambda width: variable(next(names), width)))


def _instructions(body: str) -> str:
    """With their labels, and without the directives that only align or describe them."""
    lines = (" ".join(line.split()) for line in body.splitlines())
    return "\n".join(line for line in lines if line and not line.startswith((".cfi_", ".p2align", "endbr64")))
