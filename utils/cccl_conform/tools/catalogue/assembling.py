"""Checks the catalogue against ptxas, with raw instructions and no C++."""

from __future__ import annotations

import bisect
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cccl_conform.backends.compilers.ptxas import errors as ptxas_errors
from cccl_conform.backends.toolkit import Toolkit
from cccl_conform.base import processes
from cccl_conform.base.errors import ConformError
from cccl_conform.base.versions import Version
from cccl_conform.model.targets import Target
from cccl_conform.tools.catalogue.forms import Family, Form, width_of
from cccl_conform.tools.catalogue.naming import grouped
from cccl_conform.tools.catalogue.notation import NAME, RESULT

_REGISTERS = " ".join([".reg .pred p<256>;", *(f".reg .b{width} r{width}_<256>;" for width in (8, 16, 32, 64))])
# These need PTX ISA 8.3, so they are declared only where they are used.
_WIDE_REGISTERS = ".reg .b128 r128_<256>;"
_HEAD_LINES = 4


@dataclass
class Findings:
    disagreements: list[str] = field(default_factory=list)
    assembled: list[Form] = field(default_factory=list)  # on some target
    unchecked: list[Form] = field(default_factory=list)  # this ptxas lacks their ISA version, or all their targets


def find_ptxas(cuda: Path | None) -> Path:
    toolkit = Toolkit.find(cuda)
    if not toolkit or not toolkit.ptxas:
        raise ConformError("no CUDA toolkit with a ptxas was found; name one with --cuda DIR")
    return toolkit.ptxas


class Assembler:
    def __init__(self, ptxas: Path, directory: Path) -> None:
        self._ptxas = ptxas
        self._file = directory / "catalogue.ptx"
        names = re.findall(r"'(sm_\d+[af]?)'", processes.run([ptxas, "--help"]).output)
        versions = re.findall(r"^\d+\.\d+$", processes.run([ptxas, "--list-version"]).output, re.MULTILINE)
        if not names or not versions:
            raise ConformError(f"{ptxas} does not list its targets and ISA versions")
        self.targets = sorted(set(map(Target.parse, names)))
        self.versions = sorted(map(Version.parse, versions))
        self._first_versions: dict[Target, Version] = {}

    def refusals(self, instructions: Sequence[str], target: Target, isa: Version) -> dict[str, str]:
        """The message for each instruction that does not assemble."""
        refused: dict[str, str] = {}
        remaining = list(dict.fromkeys(instructions))
        # Some errors end the parse and hide later ones, so only a clean run vouches for what is left.
        while errors := self._errors(remaining, target, isa):
            for line, message in reversed(errors):
                if line <= _HEAD_LINES:
                    raise ConformError(f"ptxas refuses {target} with PTX ISA {isa}: {message}")
                refused[remaining[line - _HEAD_LINES - 1]] = message
            remaining = [instruction for instruction in remaining if instruction not in refused]
        return refused

    def first_version_for(self, target: Target, lowest: Version) -> Version:
        if target not in self._first_versions:
            has_target = bisect.bisect(self.versions, False, key=lambda isa: not self._errors([], target, isa))
            self._first_versions[target] = self.versions[has_target]
        return max(lowest, self._first_versions[target])

    def _errors(self, instructions: Sequence[str], target: Target, isa: Version) -> list[tuple[int, str]]:
        head = [f".version {isa}", f".target {target}", ".address_size 64", f".entry k() {{ {_REGISTERS}"]
        self._file.write_text("\n".join([*head, *instructions, "}\n"]))
        # A virtual architecture stops ptxas after its checks, before it generates code.
        virtual = str(target).replace("sm_", "compute_")
        finished = processes.run([self._ptxas, f"-arch={virtual}", self._file], cwd=self._file.parent)
        errors = [(error.line, error.message) for error in ptxas_errors(finished.output) if error.line]
        errors = [(line, message) for line, message in errors if line <= _HEAD_LINES + len(instructions)]
        if finished.status != 0 and not errors:
            raise ConformError(f"{self._ptxas} failed for {target}: {finished.output.strip()[-300:]}")
        return errors


def raw_instruction(form: Form) -> str:
    """The instruction with a register or a constant for each operand."""
    parameters = {parameter.name: parameter for parameter in form.signature.parameters}
    numbers = itertools.count()

    def registers(type_name: str, count: int = 1) -> str:
        prefix = "p" if type_name == "bool" else f"r{width_of(type_name)}_"
        return ", ".join(f"{prefix}{next(numbers) % 256}" for _ in range(count))

    def operand(match: re.Match[str]) -> str:
        if match["space"]:
            return registers("b32" if match["space"] == "shared" else "b64")
        if match["name"] == "_":
            return "_"
        parameter = parameters.get(match["name"])
        if parameter and parameter.samples:
            return str(max(parameter.samples + parameter.further_samples))
        type_name = form.signature.result if match["name"] == RESULT or not parameter else parameter.type
        if match["last"]:
            pieces = int(match["last"]) + 1
            return registers(f"b{width_of(type_name) // pieces}", pieces)
        return registers(type_name, parameter.count or 1 if parameter else 1)

    mnemonic, space, operands = form.instructions[0].partition(" ")
    pattern = rf"(?P<space>shared|global|generic)\(\w+\)|(?P<name>{NAME.pattern})(?:\[0\.\.(?P<last>\d+)\])?"
    text = mnemonic + space + re.sub(pattern, operand, operands)
    return f"{{ {_WIDE_REGISTERS} {text} }}" if "r128_" in text else text


def cross_check(families: Sequence[Family], assembler: Assembler) -> Findings:
    newest, findings = assembler.versions[-1], Findings()

    def is_known(form: Form) -> bool:
        where = form.availability
        in_range = where.isa <= newest and not (where.until_isa and newest >= where.until_isa)
        return in_range and any(target in where.targets for target in assembler.targets)

    forms = [form for family in families for form in family.forms]
    findings.unchecked = [form for form in forms if not is_known(form)]
    raw = {form: raw_instruction(form) for form in forms if is_known(form)}
    refused = {target: assembler.refusals(list(raw.values()), target, newest) for target in assembler.targets}
    for form, instruction in raw.items():
        accepted = {target for target in assembler.targets if instruction not in refused[target]}
        claimed = {target for target in assembler.targets if target in form.availability.targets}
        findings.assembled += [form] * bool(accepted)
        if missing := [target for target in sorted(claimed - accepted) if target in form.availability.owed_targets]:
            message = refused[missing[0]][instruction]
            findings.disagreements.append(_about(form, f"ptxas refuses it on {_listed(missing)}: {message}"))
        if extra := sorted(accepted - claimed):
            findings.disagreements.append(_about(form, f"ptxas also accepts it on {_listed(extra)}"))
    findings.disagreements += _too_old_versions(findings.assembled, assembler)
    illegal = [form for family in families for form in family.illegal if is_known(form)]
    findings.disagreements += _accepted_illegal(illegal, assembler)
    return findings


def _too_old_versions(forms: Sequence[Form], assembler: Assembler) -> Iterator[str]:
    """A version that is stated too low would demand a wrapper from a compiler that cannot have it."""
    for (isa, targets), group in grouped(forms, lambda f: (f.availability.isa, f.availability.owed_targets)).items():
        target = next(target for target in assembler.targets if target in targets)
        version = assembler.first_version_for(target, isa)
        refused = assembler.refusals([raw_instruction(form) for form in group], target, version)
        for form in group:
            if message := refused.get(raw_instruction(form)):
                yield _about(form, f"ptxas refuses it with PTX ISA {version} on {target}: {message}")


def _accepted_illegal(forms: Sequence[Form], assembler: Assembler) -> Iterator[str]:
    """Each is tried on the target that its test is built for, and on the newest that it is claimed for."""
    for targets, group in grouped(forms, lambda form: form.availability.owed_targets).items():
        members = [target for target in assembler.targets if target in targets]
        for target in dict.fromkeys((members[0], members[-1])):
            refused = assembler.refusals([raw_instruction(form) for form in group], target, assembler.versions[-1])
            for form in group:
                if raw_instruction(form) not in refused:
                    yield _about(form, f"it is listed as illegal, but ptxas accepts it on {target}")


def _about(form: Form, text: str) -> str:
    return f"{form.family}: {form.mnemonic}: {text}"


def _listed(targets: Sequence[Target]) -> str:
    return " ".join(map(str, targets))
