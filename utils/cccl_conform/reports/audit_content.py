"""What the report of an audit says, apart from how each format shows it."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cccl_conform.base.wording import count
from cccl_conform.engine.audit.units import Unit
from cccl_conform.gate.audit import Audit, Break, Coverage, Place, Reached
from cccl_conform.gate.verdict import Status
from cccl_conform.reports.content import Tone

_MOST_NAMES = 8


@dataclass(frozen=True)
class Item:
    title: str
    places: Sequence[Place]
    facts: dict[str, str]
    link: str = ""


@dataclass(frozen=True)
class Part:
    key: str  # in JSON, and for SARIF's rules
    heading: str
    tone: Tone
    items: Sequence[Item]


@dataclass(frozen=True)
class AuditReport:
    status: Status
    headline: str
    parts: Sequence[Part] = ()  # none is empty
    limits: Sequence[str] = ()  # what the answer does not cover
    audit: Audit | None = None

    @staticmethod
    def of(audit: Audit) -> AuditReport:
        unjudged = [Item(_named(unit), [(str(unit.file), 1)], {"why": why}) for unit, why in audit.unjudged.items()]
        parts = [
            Part("breaks", "Does not compile", Tone.BAD, list(map(_of_break, audit.breaks))),
            Part("reaches", "Reaches", Tone.BAD, [_of_defect(each) for each in audit.reached if each.is_sure]),
            Part(
                "may_reach",
                "May reach, going by names in code that was not compiled",
                Tone.KNOWN,
                [_of_defect(each) for each in audit.reached if not each.is_sure],
            ),
            Part("unjudged", "Could not be judged", Tone.KNOWN, unjudged),
        ]
        return AuditReport(
            audit.status, _headline(audit), [each for each in parts if each.items], list(_limits(audit)), audit
        )

    @staticmethod
    def of_nothing(cause: str) -> AuditReport:
        return AuditReport(Status.COULD_NOT_JUDGE, "The code could not be audited", limits=[cause])


def shown(path: str) -> str:
    """From the current directory, if it lies below that."""
    return path.removeprefix(f"{os.getcwd()}/")


def places_of(item: Item) -> list[str]:
    return [f"{shown(file)}:{line}" for file, line in item.places]


def _named(unit: Unit) -> str:
    return f"{shown(str(unit.file))} ({', '.join(str(each) for each in (unit.mode, unit.target) if each)})"


def _of_break(found: Break) -> Item:
    began = f"compiles with {found.last_good}, and breaks in {found.first}"
    title = f"{_named(found.unit)} {began if found.last_good else f'does not compile with {found.first}'}"
    return Item(title, [found.place], {"error": shown(found.error), "in": ", ".join(found.broken_in)})


def _of_defect(reached: Reached) -> Item:
    entry, reach = reached.known.entries[0], reached.known.reach
    facts = {
        "harm": entry.harm.label if entry.harm else "",
        "in": ", ".join(reached.labels),
        "fixed in": reached.fixed_in or "no release yet",
        "instead": reach.instead if reach else "",
    }
    link = next((each.link for each in reached.known.entries if each.link), "")
    return Item(entry.reason, reached.places, {name: value for name, value in facts.items() if value}, link)


def _limits(audit: Audit) -> Iterator[str]:
    units = audit.sides[0].examined
    cached = sum(each.cached for side in audit.sides for each in side.examined.values())
    yield f"{count(len(units), 'unit')} compiled with each implementation" + (
        f" ({cached} from the cache)" if cached else ""
    )
    if audit.uncompiled:
        yield f"{count(len(audit.uncompiled), 'file')} only searched for names, such as {shown(audit.uncompiled[0])}"
    yield from _coverage(audit.coverage)
    if audit.unseen:
        yield f"an audit cannot see {len(audit.unseen)} of the known defects; the HTML and JSON reports list them"


def _coverage(coverage: Coverage) -> Iterator[str]:
    total = coverage.judged + coverage.others.total()
    if not total:
        yield "the code names nothing of CCCL"
        return
    share = 100 * coverage.judged // total
    yield f"the suite judges {coverage.judged} of the code's {count(total, 'use')} of CCCL ({share}%)"
    if coverage.others:
        most = (f"{name} ({times})" for name, times in coverage.others.most_common(_MOST_NAMES))
        yield f"most used, and not judged: {', '.join(most)}"


def _headline(audit: Audit) -> str:
    sure = sum(each.is_sure for each in audit.reached)
    broken = len({each.unit.file for each in audit.breaks})
    amounts = {
        f"has {count(broken, 'file')} that {'does' if broken == 1 else 'do'} not compile": broken,
        f"reaches {count(sure, 'known defect')}": sure,
        f"may reach {count(len(audit.reached) - sure, 'known defect')}": len(audit.reached) - sure,
    }
    found = " and ".join(text for text, amount in amounts.items() if amount)
    clean = (
        "compiles and reaches no known defect"
        if audit.sides[0].examined
        else "names no known defect; none of it was compiled"
    )
    answer = found or ("could not be judged in full" if audit.unjudged else clean)
    return f"With {', '.join(side.label for side in audit.sides)}, the code {answer}"
