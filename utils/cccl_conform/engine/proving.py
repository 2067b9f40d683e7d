"""Proves the claims of a test with `PROVES:`, and replays on the emulator what the solver finds against them."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterator, Sequence

from cccl_conform.backends.devices.device import Ending
from cccl_conform.backends.devices.emulator import Emulator
from cccl_conform.base.errors import MalformedTest
from cccl_conform.engine.checks import EmittedCode
from cccl_conform.engine.session import Session
from cccl_conform.model.answers import Answer, Refuted, Undecided, all_of
from cccl_conform.model.kinds import FailureKind
from cccl_conform.model.outcomes import Failure
from cccl_conform.ptx.module import Function, Module
from cccl_conform.ptx.proof import record
from cccl_conform.ptx.proof.claims import Claim, Fault, Suspect, Way
from cccl_conform.ptx.proof.memory import Globals
from cccl_conform.ptx.proof.record import Demand
from cccl_conform.ptx.proof.solving import Solver
from cccl_conform.ptx.syntax import UnreadablePtx
from cccl_conform.testfiles.launches import Launch

# Such a test could otherwise take minutes to say the same of each of a thousand signatures.
_MOST_UNDECIDED = 8
_KERNEL = """
.visible .entry cccl_conform_replay()
{{
.reg .b64 %record;
.param .b64 argument;
ld.global.u64 %record, [cccl_conform_state+8];
{stores}
st.param.b64 [argument], %record;
call.uni {claim}, (argument);
ret;
}}
"""


def prove(session: Session, code: EmittedCode) -> Answer:
    """Raises MalformedTest if it claims nothing."""
    claims = [each for each in code.module.reachable(code.functions) if record.MARK in each.text]
    if not claims:
        raise MalformedTest("it has `PROVES:`, but no TEST_PROBE calls test::prove")
    with contextlib.closing(_Prover(session, code.module)) as prover:
        return all_of(prover.answers(sorted(claims, key=lambda each: each.offset)))


class _Prover:
    def __init__(self, session: Session, module: Module) -> None:
        program, settings = session.toolchain.emulator, session.settings
        self._module = module
        self._globals = Globals(module.text)
        self._solver = Solver(session.cache.remember)
        self._emulator = Emulator(program, program.locate, settings.seed, settings.run_timeout)

    def close(self) -> None:
        self._emulator.close()

    def answers(self, claims: Sequence[Function]) -> Iterator[Answer]:
        """One failure for each fault, from the first claim that has it."""
        shown: list[Fault] = []
        undecided = 0
        for function in claims:
            title = "a claim"
            try:
                claim = Claim(function, self._module.functions, self._globals, self._solver)
                title = claim.title
                for suspect in claim.suspects(tuple(shown)):
                    for way, failure in self._replay(function, claim, suspect):
                        if (fault := Fault(claim.name, suspect.circumstance, way)) not in shown:
                            shown.append(fault)
                            yield Refuted((failure,))
            except UnreadablePtx as problem:
                yield Undecided(f"{title} is not proved: {problem}")
                undecided += 1
                if undecided == _MOST_UNDECIDED:
                    return

    @functools.cached_property
    def _declarations(self) -> str:
        """The module without its functions. Replays load only those that they need."""
        text, parts, start = self._module.text, [], 0
        for function in self._module.functions.values():
            parts.append(text[start : function.offset])
            start = function.offset + len(function.text)
        return "".join([*parts, text[start:]])

    def _replay(self, function: Function, claim: Claim, suspect: Suspect) -> list[tuple[Way, Failure]]:
        stores = (f"st.u64 [%record+{record.INPUTS + 8 * index}], {word};" for index, word in enumerate(suspect.inputs))
        needed = sorted(self._module.reachable([function]), key=lambda each: each.offset)
        kernel = _KERNEL.format(stores="\n".join(stores), claim=function.name)
        ptx = "\n".join([self._declarations, *(each.text for each in needed), kernel])
        launch = Launch.parse(f"scratch={record.SIZE}", []).request
        ending, explanation, memory = self._emulator.scratch_after(ptx, "cccl_conform_replay", launch)
        if ending not in (Ending.FINISHED, Ending.FAULT):
            raise UnreadablePtx(f"the emulator could not replay a counter-example: {explanation or ending.value}")
        failures = list(_failures(claim, suspect, memory, explanation if ending is Ending.FAULT else ""))
        if not failures:
            raise UnreadablePtx("the solver's counter-example is right on the emulator")
        return failures


def _failures(claim: Claim, suspect: Suspect, memory: bytes, stop: str) -> Iterator[tuple[Way, Failure]]:
    def read(offset: int, size: int = record.CELL) -> int:
        return int.from_bytes(memory[offset : offset + size], "little")

    about, demand = claim.description, read(record.DEMAND, 8)
    operands = [read(record.INPUTS + index * record.CELL) for index in range(len(about.operands))]
    call = f"{about.call(claim.name, operands)} {suspect.circumstance}".strip()

    def failure(kind: FailureKind, what: str, expected: str, seen: str) -> Failure:
        return Failure(kind, f"{what}: {call}", expected, seen, gist=what, emulated=True, explanation=stop)

    def shown(bits: int, what: str) -> str:
        return ("true" if bits else "false") if what == "overflow" else str(about.result.value(bits))

    if demand == Demand.A_STOP:
        if not stop:
            yield (
                Way.ENDING,
                failure(FailureKind.STOP, "a proof found a call that does not stop", "a trap", "the call returned"),
            )
    elif demand != Demand.NOTHING and not read(record.RETURNED, 8):
        yield (
            Way.ENDING,
            failure(FailureKind.CRASH, "a proof found a legal call that stops", "a result", stop or "no result"),
        )
    elif demand != Demand.NOTHING:
        first = "result" if demand == Demand.BOTH_RESULTS else ""
        for index, (way, what) in enumerate([(Way.RESULT, first), (Way.SECOND, about.second)]):
            expected, seen = (read(cells + index * record.CELL) for cells in (record.EXPECTED, record.SEEN))
            if what and seen != expected:
                yield (
                    way,
                    failure(
                        FailureKind.VALUE, f"a proof found a wrong {what}", shown(expected, what), shown(seen, what)
                    ),
                )
