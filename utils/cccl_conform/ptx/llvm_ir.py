"""Splits LLVM IR into its functions. A compiler that makes no PTX shows in it what its optimiser has computed."""

from __future__ import annotations

import re
from functools import cached_property

from cccl_conform.ptx.module import Function, Module

_DEFINITION = re.compile(r'^define [^@\n]*@"?([^("\n]+)[^\n]*\n.*?^\}', re.MULTILINE | re.DOTALL)


class IrModule(Module):
    @cached_property
    def functions(self) -> dict[str, Function]:
        return {each[1]: Function(each[1], each[0], each.start()) for each in _DEFINITION.finditer(self.text)}

    def unresolved_calls(self) -> list[tuple[str, int]]:
        """None is known, since the device library that would define them is left out."""
        return []
