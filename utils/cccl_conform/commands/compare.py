"""`cccl-conform compare`."""

from __future__ import annotations

import argparse
import functools
import json
import os
from dataclasses import replace
from pathlib import Path

from cccl_conform.base.errors import ConformError
from cccl_conform.base.wording import count
from cccl_conform.base.writing import write_atomically
from cccl_conform.commands import options
from cccl_conform.gate import running
from cccl_conform.gate.comparison import Change, Comparison
from cccl_conform.gate.usage import Usage
from cccl_conform.gate.verdict import Status, Verdict
from cccl_conform.implementations import releases
from cccl_conform.implementations.layouts import Implementation
from cccl_conform.model.parameters import Trait
from cccl_conform.model.results import Results
from cccl_conform.model.settings import with_trait
from cccl_conform.reports import outputs, terminal
from cccl_conform.reports.content import Report, Section, Tone
from cccl_conform.testfiles import lookup

HELP = "tell whether moving from one implementation to another is safe"

FORMAT = 2
_SECTIONS = {
    Change.BROKE: ("Broke", Tone.BAD),
    Change.REMOVED: ("Removed, or changed on purpose", Tone.BAD),
    Change.FIXED: ("Fixed", Tone.GOOD),
    Change.ADDED_FAILING: ("Added, with defects", Tone.KNOWN),
    Change.STILL_FAILING: ("Defects of both", Tone.KNOWN),
    Change.ADDED: ("Added", Tone.NEUTRAL),
    Change.RETIRED: ("No longer tested, which breaks no working code", Tone.NEUTRAL),
    Change.NOT_RUN: ("Not compared", Tone.NEUTRAL),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for name in ("old", "new"):
        parser.add_argument(name, metavar=name.upper(), help="a release, a directory, or a file from `run --json`")
    options.add_paths(parser)
    parser.add_argument(
        "--sources", type=Path, action="append", metavar="DIR", help="mark the findings whose wrappers this code names"
    )
    options.add_verbose(parser)
    options.add_parameters(parser, without=["impl"])
    outputs.add_arguments(parser).add_argument("--json", type=Path, metavar="FILE", help="the changes")


def main(args: argparse.Namespace) -> int:
    with outputs.claimed(args, [Path(path) for path in (args.old, args.new, args.expectations) if path]) as files:
        return _compare(args, files)


def _compare(args: argparse.Namespace, files: outputs.Outputs[Report]) -> int:
    usage = Usage.scan(args.sources) if args.sources else None
    sides = [_open(args.old), _open(args.new)]
    stored = [side for side in sides if isinstance(side, Results)]
    if len(stored) == 2 and (args.paths or options.params(args)):
        raise ConformError("two result files are compared as they are, so tests and parameters cannot be given")
    old, new = (side if isinstance(side, Results) else _judge(side, args, stored) for side in sides)

    comparison = Comparison.of(old, new)
    sections = {change: _section(comparison, change, usage) for change in _SECTIONS}
    labels = (old.setup.label, new.setup.label) if old.setup.label != new.setup.label else (args.old, args.new)
    report = Report(
        status=comparison.status,
        headline=_headline(comparison, labels, usage),
        runs=list(zip(labels, (Verdict.of(old), Verdict.of(new)), strict=True)),
        sections=[section for section in sections.values() if section.findings],
        doubts=comparison.doubts,
        is_comparison=True,
    )
    own = [functools.partial(_write_json, args.json, report, sections)] if args.json else []
    files.write(report, terminal.render(report, args.verbose), *own)
    return report.status


def _open(name: str) -> Results | Path:
    """Both sides are looked at before either is run."""
    if not name.strip():
        raise ConformError("the name of an implementation is empty")
    path = Path(os.path.expanduser(releases.locate(name)))
    if (path.exists() and not path.is_dir()) or (not path.exists() and path.suffix == ".json"):
        return Results.read(path)
    return Implementation.open(path).root


def _judge(root: Path, args: argparse.Namespace, stored: list[Results]) -> Results:
    """Against a result file, the run follows that file's where the command line does not say."""
    params = {**options.params(args), "impl": str(root)}
    paths = args.paths
    for other in stored:
        # A file that does not say is older than the emulator.
        followed = {"emulate": "off", **with_trait(Trait.SELECTS, other.setup.settings)}
        params, paths = {**followed, **params}, paths or other.paths or sorted({each.path for each in other.outcomes})
    try:
        return running.judge(params, lookup.selection(paths), args.jobs)
    except running.CutShort as stop:
        raise stop.cause from None


def _section(comparison: Comparison, change: Change, usage: Usage | None) -> Section:
    heading, tone = _SECTIONS[change]
    findings = comparison.findings[change]
    if usage and change not in (Change.NOT_RUN, Change.ADDED):
        findings = [replace(finding, notes=(*finding.notes, *usage.notes(finding))) for finding in findings]
    return Section(heading, findings, tone, in_all_runs=change is Change.STILL_FAILING)


def _headline(comparison: Comparison, labels: tuple[str, str], usage: Usage | None) -> str:
    move = "Moving from {} to {}".format(*labels)
    if comparison.status is Status.COULD_NOT_JUDGE:
        return f"{move} could not be judged"
    if comparison.status is Status.CONFORMS:
        return f"{move} is safe: nothing that was tested broke"
    harms = {"regression": comparison.findings[Change.BROKE], "removal": comparison.findings[Change.REMOVED]}
    found = " and ".join(count(len(findings), noun) for noun, findings in harms.items() if findings)
    if usage:
        found += f", {sum(bool(usage.notes(each)) for group in harms.values() for each in group)} in what you use"
    return f"{move} is not safe: {found}"


def _write_json(path: Path, report: Report, sections: dict[Change, Section]) -> None:
    heads = [verdict.results.heading() for _, verdict in report.runs]
    data = {
        "format": FORMAT,
        "kind": "cccl-conform comparison",
        "status": ("safe", "not safe", "could not judge")[report.status],
        "old": heads[0],
        "new": heads[1],
        "doubts": list(report.doubts),
        **{change.name.lower(): [each.to_json() for each in section.findings] for change, section in sections.items()},
    }
    write_atomically(path, json.dumps(data, indent=1) + "\n")
