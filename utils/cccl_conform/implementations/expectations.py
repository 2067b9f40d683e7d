"""Known defects: which failures of which implementations are expected. See docs/reference/expectations.md."""

from __future__ import annotations

import functools
import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path

from cccl_conform.base.documents import Table, read_toml, suggest
from cccl_conform.base.paths import SUITE_ROOT
from cccl_conform.base.versions import Version, VersionRange
from cccl_conform.base.wording import with_type_names
from cccl_conform.implementations.layouts import NAMES
from cccl_conform.model.kinds import Build, Code, Departure, Executor, Grounds, Harm, Mode, Tree
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.model.settings import STANDARDS
from cccl_conform.model.setups import CompilerName
from cccl_conform.model.targets import Target
from cccl_conform.testfiles.libcudacxx import trees

SHIPPED = Path(__file__).with_name("known-defects.toml")
FORMAT = 2

_STAR = re.compile(r"(?<!\\)\*+")


@dataclass(frozen=True)
class Defect:
    """One `[[defect]]`. An empty `modes`, `builds`, `targets`, `std` or `compilers` sets no limit."""

    implementation: str
    versions: VersionRange
    reason: str
    link: str
    evidence: str
    fails_with: tuple[str, ...]
    tests: tuple[str, ...]
    modes: tuple[str, ...]
    builds: tuple[str, ...]
    targets: tuple[str, ...]
    std: tuple[int, ...]
    compilers: tuple[str, ...] = ()
    grounds: Grounds | None = None
    harm: Harm | None = None
    checkouts: tuple[VersionRange, ...] | None = None  # in place of `versions`, for trees that come from git
    seen_on: Executor | None = None  # a pass on the other one does not show that it is fixed
    format: int = FORMAT  # of its file

    def concerns(self, name: str, version: Version, tree: Tree = Tree.RELEASE) -> bool:
        ranges = (self.versions,) if self.checkouts is None or tree is Tree.RELEASE else self.checkouts
        return self.implementation in name.split("+") and any(version in each for each in ranges)

    def covers(self, failure: Failure, std: int = STANDARDS[0]) -> bool:
        """`std` is the run's own."""
        return (
            _within(failure.build, self.builds)
            and _within(20 if Departure.CXX20 in failure.only_with else std, self.std)
            and _within(failure.target, self.targets)
            and any(_pattern(text, self.format).search(f"{failure.text()}\n") for text in self.fails_with)
        )

    @property
    def stops_the_build(self) -> bool:
        return self.harm is Harm.REJECTED or any(text.startswith("compile: ") for text in self.fails_with)

    def would_show_on(self, executor: Executor | None) -> bool:
        return not self.seen_on or executor in (None, self.seen_on)


def located(test: str, directory: Path) -> str:
    """A test's path in results. In a file of expectations, one that starts with a dot is relative to that file."""
    if not test.startswith(("./", "../")):
        return test
    return os.path.realpath(directory / test).removeprefix(f"{SUITE_ROOT}/")


def as_listed(test: str, directory: Path) -> str:
    """The reverse, so that a user's tests can move together with the file."""
    if not os.path.isabs(test):
        return test
    relative = os.path.relpath(test, os.path.realpath(directory))
    return relative if relative.startswith("../") else f"./{relative}"


def literally(text: str) -> str:
    """The `fails_with` text that matches just this."""
    return text.replace("*", "\\*")


@functools.cache
def _pattern(text: str, format_number: int) -> re.Pattern[str]:
    parts = [text] if format_number == 1 else [part.replace("\\*", "*") for part in _STAR.split(text)]
    return re.compile(".*".join(map(re.escape, parts)))


class Expectations:
    def __init__(
        self,
        defects: Iterable[Defect],
        present: Iterable[str] = (),
        std: int = STANDARDS[0],
        for_emulator: Iterable[Defect] = (),
    ) -> None:
        """`for_emulator` is the shipped list, where the file is too old to say how its defects show there."""
        self.std = std  # the run's own
        self.present = frozenset(present)  # tests that are owed, whatever version the implementation declares
        self.defects = tuple(defects)
        self._for_emulator = tuple(for_emulator)
        self._by_test: dict[str, list[Defect]] = defaultdict(list)
        for defect in self.defects:
            for test in defect.tests:
                self._by_test[test].append(defect)

    @staticmethod
    def none() -> Expectations:
        return Expectations(())

    @staticmethod
    def load(path: Path, compilers: Collection[str] = (), suite_root: Path = SUITE_ROOT) -> Expectations:
        """`compilers` are the kinds that an entry may name. Without them it may name any."""
        return Expectations.from_document(read_toml(path), compilers, suite_root, path.parent)

    @staticmethod
    def from_document(
        document: Table, compilers: Collection[str] = (), suite_root: Path = SUITE_ROOT, directory: Path = Path()
    ) -> Expectations:
        """`directory` is the file's."""
        number = document.require_format(FORMAT)
        document.allow_only(["format", "include_shipped", "present", "defect"])
        own = [_read_defect(entry, number, compilers, suite_root, directory) for entry in document.tables("defect")]
        includes_shipped = document.get("include_shipped", bool, False)
        shipped = Expectations.load(SHIPPED).defects if includes_shipped or number == 1 else ()
        present = document.get_list("present", str, [])
        _check_tests(present, document, "present", suite_root)
        if includes_shipped:
            return Expectations([*own, *shipped], present)
        return Expectations(own, present, for_emulator=shipped)

    def select(
        self,
        name: str,
        version: Version,
        std: int,
        compilers: Mapping[Mode, CompilerName],
        tree: Tree = Tree.RELEASE,
        part_versions: Mapping[str, Version] | None = None,
    ) -> Expectations:
        """Those that apply to one run, whose further configurations may have a later standard than `std`.

        `part_versions` is by name, for ports that share a prefix.
        """

        def among(defects: Iterable[Defect]) -> Iterator[Defect]:
            for defect in defects:
                ruled_out = [mode for mode, each in compilers.items() if not _within(each.kind, defect.compilers)]
                modes = tuple(mode for mode in defect.modes or Mode if mode not in ruled_out)
                declared = (part_versions or {}).get(defect.implementation, version)
                if modes and defect.concerns(name, declared, tree) and std <= max(defect.std or STANDARDS):
                    yield replace(defect, modes=modes) if defect.compilers else defect

        return Expectations(among(self.defects), self.present, std, among(self._for_emulator))

    def lists(self, path: str, mode: str, targets: Collection[object] | None = None) -> bool:
        """For one of those targets, or else for any."""
        listing = self.listing(path, mode)
        return bool(listing if targets is None else _for_targets(listing, targets))

    def apply(self, outcome: Outcome) -> Outcome:
        """Turns a failure that is wholly known into XFAIL, and a pass that was not expected into XPASS."""
        listing = self.listing(outcome.path, outcome.mode)
        if outcome.code is Code.PASS:
            in_standard = [
                defect for defect in listing if any(_within(std, defect.std) for std in outcome.standards or [self.std])
            ]
            here = [defect for defect in in_standard if defect.would_show_on(outcome.executor)]
            judged = _for_targets(here, outcome.targets)
            return _explained(outcome, Code.XPASS, judged[0]) if judged else outcome
        adopted = self._adopted(outcome.path, outcome.mode) if outcome.emulated else []
        listing += adopted
        if not listing or not outcome.failures or outcome.code not in (Code.FAIL, Code.TIMEOUT):
            return outcome
        causes, failures = zip(*_with_causes(outcome.failures, listing, adopted, self.std), strict=True)
        marked = replace(outcome, failures=list(failures))
        if causes[0] and all(causes):
            return _explained(marked, Code.XFAIL, causes[0])
        note = f"listed as a known defect, but it fails in another way: {listing[0].reason}"
        return replace(marked, reason=outcome.reason or note)

    def listing(self, path: str, mode: str) -> list[Defect]:
        return [defect for defect in self._by_test.get(path, ()) if _within(mode, defect.modes)]

    def _adopted(self, path: str, mode: str) -> list[Defect]:
        """The shipped entries for that result, of those defects of which the file lists any test."""
        excused = {each.reason for each in self._for_emulator if not self._by_test.keys().isdisjoint(each.tests)}
        listing = [each for each in self._for_emulator if path in each.tests and _within(mode, each.modes)]
        return [each for each in listing if each.reason in excused]


def _with_causes(
    failures: Sequence[Failure], listing: list[Defect], adopted: list[Defect], std: int
) -> Iterator[tuple[Defect | None, Failure]]:
    """Files of format 1 were written when only the first failure of a run was kept, so they cannot name the others."""
    first: Defect | None = None
    for failure in failures:
        own = next((defect for defect in listing if defect.covers(failure, std)), None)
        first = first if failure.further else own
        cause = own or (first if first and first.format == 1 else None)
        marked = replace(failure, known="", harm=None, with_first=cause is not own or cause in adopted)
        if cause:
            marked = replace(marked, known=cause.reason, harm=cause.harm, grounds=cause.grounds or failure.grounds)
        yield cause, marked


def _for_targets(defects: list[Defect], targets: Collection[object]) -> list[Defect]:
    return [defect for defect in defects if not defect.targets or set(defect.targets) & set(map(str, targets))]


def _within(value: object, limit: Collection[object]) -> bool:
    return not limit or value in limit


def _explained(outcome: Outcome, code: Code, defect: Defect) -> Outcome:
    return replace(outcome, code=code, reason=defect.reason, link=defect.link)


def _read_defect(
    entry: Table, format_number: int, compilers: Collection[str], suite_root: Path, directory: Path
) -> Defect:
    entry.allow_only([field.name for field in fields(Defect) if field.name != "format"])
    for key, value in entry.data.items():
        if key not in ("link", "evidence", "checkouts") and (
            value == [] or (isinstance(value, str) and not value.strip())
        ):
            raise entry.error(f"{key!r} is empty", key)

    versions = VersionRange()
    if text := entry.get("versions", str, ""):
        with entry.blame("versions"):
            versions = VersionRange.parse(text)
    defect = Defect(
        implementation=entry.get("implementation", str),
        versions=versions,
        checkouts=_read_checkouts(entry),
        reason=" ".join(entry.get("reason", str).split()),
        link=entry.get("link", str, ""),
        evidence=entry.get("evidence", str, ""),
        fails_with=tuple(map(with_type_names, entry.get_list("fails_with", str))),
        tests=tuple(located(each, directory) for each in entry.get_list("tests", str)),
        modes=tuple(entry.get_list("modes", str, [])),
        builds=tuple(entry.get_list("builds", str, [])),
        targets=tuple(entry.get_list("targets", str, [])),
        std=tuple(entry.get_list("std", int, [])),
        compilers=tuple(entry.get_list("compilers", str, [])),
        grounds=entry.word("grounds", Grounds),
        harm=entry.word("harm", Harm),
        seen_on=entry.word("seen_on", Executor) or (Executor.GPU if format_number == 1 else None),
        format=format_number,
    )
    _check_values(defect, entry, compilers, suite_root)
    return defect


def _read_checkouts(entry: Table) -> tuple[VersionRange, ...] | None:
    if "checkouts" not in entry.data:
        return None
    texts = entry.get_list("checkouts", str)
    with entry.blame("checkouts"):
        return tuple(map(VersionRange.parse, texts))


def _check_values(defect: Defect, entry: Table, compilers: Collection[str], suite_root: Path) -> None:
    choices: dict[str, tuple[Collection[str], Collection[str]]] = {
        "implementation": ([defect.implementation], NAMES),
        "modes": (defect.modes, list(Mode)),
        "compilers": (defect.compilers, compilers or defect.compilers),
        "builds": (defect.builds, list(Build)),
        "std": (list(map(str, defect.std)), list(map(str, STANDARDS))),
    }
    for key, (values, known) in choices.items():
        for value in values:
            if value not in known:
                raise entry.error(f"{key!r} cannot be {value!r}; {suggest(value, known)}", key)
    with entry.blame("targets"):
        for target in defect.targets:
            Target.parse(target)
    if defect.link and not re.fullmatch(r"https?://\S+", defect.link):
        raise entry.error("'link' must be an http or https address", "link")
    for index, text in enumerate(defect.fails_with):
        if _pattern(text.strip(), defect.format).search(": \nexpected: \nseen: \n"):
            raise entry.error(f"{text!r} occurs in every failure, so it would hide new ones", "fails_with", index)
    _check_tests(defect.tests, entry, "tests", suite_root)


def _check_tests(tests: Sequence[str], table: Table, key: str, suite_root: Path) -> None:
    for index, test in enumerate(tests):
        may_exist = test.startswith(trees.PREFIX) or os.path.isfile(suite_root / test)  # those differ by checkout
        if not test.endswith(".cpp") or os.path.normpath(test) != test or not may_exist:
            raise table.error(
                f"{test!r} matches no test; give a file's exact path, from test/ or from ./ on", key, index
            )
