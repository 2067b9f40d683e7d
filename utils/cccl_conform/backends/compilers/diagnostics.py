"""Reads the errors of g++, clang, nvcc and NVRTC, and says each in words that are the same for all of them."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from cccl_conform.base.wording import with_type_names
from cccl_conform.model.kinds import Symptom

Location = tuple[str, int]

LATE_SYMPTOMS = (Symptom.UNRESOLVED_FUNCTION, Symptom.TARGET_LACKS)  # these show only once the front end is through

_GNU = re.compile(r"(\S.*?):(\d+):(?:\d+:)? +(?:(fatal error|error|warning|note|remark): )?(.*)")
_EDG = re.compile(r"(\S.*?)\((\d+)\): (catastrophic error|internal error|error|warning|note|remark)(?: #[\w-]+)?: (.*)")
_GNU_SCOPE = re.compile(r"\S.*?: (?:In (?!file included)|At global scope)(.*)")
_GNU_TRAIL = re.compile(r"\S.*?:(?: In (?!file included)| At global scope|\d+:   required )")
_EDG_INSTANTIATION = re.compile(r" {6,}(?:detected during )?(.*)(?<!\(declared) at line (\d+)(?: of (.+?))?\s*$")
_EDG_AT_END = re.compile(r"At end of source: (?:catastrophic )?error(?: #[\w-]+)?: (.*)")
_EDG_NOWHERE = re.compile(r"Warning #[\w-]+: (.*)")  # about code that the compiler made up, such as a destructor
# After these notes g++ gives its reason as a further error.
_GNU_BECAUSE = ("substitution failed:", "would be ill-formed:", "function because:")
_CARET = re.compile(r"\s*\^\s*")
_CLANG_TRAIL = ("in instantiation of", "while ", "in call to", "in implicit", "in evaluation of")
_GAVE_UP = re.compile(r"^(?:Error limit reached|.*too many errors emitted|.*confused by earlier errors)", re.MULTILINE)
_FRONT_END_STOP = re.compile(r"^\d+ (?:catastrophic )?errors? detected in the compilation of ", re.MULTILINE)

_DEATH = re.compile(
    r"^\S.*(?:signal terminated program|internal compiler error|died due to signal|failed due to signal"
    r"|virtual memory exhausted|: out of memory|Memory allocation failure|: internal error:).*"
    r"|^(?:Killed|Segmentation fault.*|LLVM ERROR: out of memory)$",
    re.MULTILINE,
)

_MISSING_HEADER = re.compile(
    r'(?:cannot|could not) open source file "([^"]+)"|(.+): No such file or directory$|\'(.+)\' file not found'
)
_FATAL_IN_SOURCE = re.compile(r"#error|#include|instantiation|nesting|too many|too complex")
_GUARD_PREFIX = "__cuda_ptx_"
_WITH_SUBJECT = (Symptom.REJECTED_CALL, Symptom.REJECTED_OPERATOR, Symptom.AMBIGUOUS_CALL, Symptom.NO_MEMBER)
_NAME = r"(?P<name>[^\"'(]+)"
_PHRASES = [
    (symptom, re.compile(pattern))
    for symptom, patterns in {
        Symptom.REJECTED_CALL: [
            rf'no instance of (?:overloaded function|function template|constructor) "{_NAME}',
            rf'function "{_NAME}.*it is a deleted function',
            rf"no matching (?:member )?function for call to '{_NAME}",
            rf"no matching constructor for initialization of '{_NAME}",
            rf"use of deleted function '{_NAME}",
            rf"call to (?:implicitly-)?deleted (?:member )?(?:function|\w* ?constructor of) '{_NAME}",
        ],
        Symptom.REJECTED_OPERATOR: [
            r'no operator "(?P<operator>[^"]+)" matches',
            r"no match for 'operator(?P<operator>[^']+)'",
            r"no viable overloaded (?:'|operator)(?P<operator>[^' ]+)",
            r"deleted function '[^(]*operator(?P<operator>[^\w\s(]+)",
            r"operator(?P<operator>[^\w\s(]+)\(.*it is a deleted function",
            r"selected deleted operator '(?P<operator>[^']+)'",
        ],
        Symptom.AMBIGUOUS_CALL: [
            rf'more than one instance of overloaded function "{_NAME}',
            rf"call of overloaded '{_NAME}.* is ambiguous",
            rf"call to (?:member function )?'{_NAME}' is ambiguous",
        ],
        Symptom.NO_MEMBER: [
            rf"(?:has no member (?:named )?|no (?:member|type|template) named |undeclared identifier )[\"']{_NAME}",
            rf'identifier "{_NAME}" is undefined',
            rf"'{_NAME}' (?:is not a member of|was not declared|has not been declared|in .* does not name a)",
        ],
        Symptom.STATIC_ASSERTION: [r"^static.assert(?:ion)? failed"],
        Symptom.RESULT_DISCARDED: [r"ignoring return value"],
        Symptom.NOT_CONSTANT: [
            r"must have a constant value|non-constant condition|call to non-.constexpr.",
            r"not an? (?:integral )?constant expression|(?:initialized by|called in) a constant expression",
        ],
        Symptom.ASSIGNMENT_TO_CONST: [r"must be a modifiable lvalue|of read-only|read-only variable|cannot assign to"],
    }.items()
    for pattern in patterns
]
# clang does not name the operator that it refuses.
_UNNAMED_OPERATORS = {
    "invalid operands to binary expression": "+ - * / % == != < <= > >= <=> += -=",
    "cannot increment value": "++",
    "cannot decrement value": "--",
    "indirection requires pointer operand": "*",
    "does not provide a subscript operator": "[]",
}


class Phrase(NamedTuple):
    symptom: Symptom
    subject: str = ""  # a name or an operator

    def __str__(self) -> str:
        return f"{self.symptom} {self.subject}".strip()


@dataclass
class Diagnostic:
    message: str
    locations: list[Location]  # where it is, then what led there
    scopes: list[str] = field(default_factory=list)  # the templates that were being instantiated
    lines: list[str] = field(default_factory=list)  # as printed
    is_fatal: bool = False

    @property
    def missing_header(self) -> str:
        """As it is written in the #include."""
        match = _MISSING_HEADER.match(self.message)
        return next(filter(None, match.groups())) if match else ""

    @property
    def blames_the_source(self) -> bool:
        """Of the errors that end a compilation at once. The others are about memory or the compiler's own files."""
        return bool(self.missing_header or _FATAL_IN_SOURCE.search(self.message))

    def phrases(self) -> list[Phrase]:
        found = []
        for symptom, pattern in _PHRASES:
            if match := pattern.search(self.message):
                groups = match.groupdict()
                found.append(Phrase(symptom, groups.get("operator") or _unqualified(groups.get("name", ""))))
        if Phrase(Symptom.STATIC_ASSERTION) in found:
            found += [Phrase(Symptom.REJECTED_CALL, name) for name in map(_scope_name, self.scopes) if name]
        for wording, operators in _UNNAMED_OPERATORS.items():
            if wording in self.message:
                found += [Phrase(Symptom.REJECTED_OPERATOR, operator) for operator in operators.split()]
        return list(dict.fromkeys(found))

    def says(self, text: str) -> bool:
        """Whether it is what an `expected-error` mark asks for."""
        # Any error inside a function template refuses the call, whether or not it was put there for that.
        if any(text == f"{Symptom.REJECTED_CALL} {_scope_name(scope)}" for scope in self.scopes):
            return True
        if text.startswith(f"{Symptom.UNRESOLVED_FUNCTION} {_GUARD_PREFIX}"):
            return self._is_guard_of(text.partition(_GUARD_PREFIX)[2].rstrip("_"))
        phrases = [str(phrase) for phrase in self.phrases()]
        if text.startswith(tuple(f"{symptom} " for symptom in _WITH_SUBJECT)):
            return text in phrases
        return text in self.message or any(text in phrase for phrase in phrases)

    def _is_guard_of(self, wrapper: str) -> bool:
        """A fork may call the undefined function behind a guard anything that names the wrapper."""
        function = self.message.removeprefix(f"{Symptom.UNRESOLVED_FUNCTION} ")
        return function != self.message and bool(re.search(rf"(?<![a-z]){re.escape(wrapper)}(?![a-z])", function))

    @property
    def symptom(self) -> Symptom | None:
        return next((phrase.symptom for phrase in self.phrases()), None)

    @property
    def gist(self) -> str:
        """Its first phrase, unless the message holds those very words."""
        phrase = next(map(str, self.phrases()), "")
        return "" if phrase in self.message else phrase

    def __str__(self) -> str:
        return f"{self.message} [{self.gist}]" if self.gist else self.message


def death(log: str) -> str:
    """The line that tells how a tool crashed or was killed, if there is one."""
    match = _DEATH.search(log)
    return match[0].strip() if match else ""


def gave_up(log: str) -> bool:
    """Whether the compiler stopped reporting before the end."""
    return bool(_GAVE_UP.search(log))


def stopped_in_front_end(log: str) -> bool:
    """Whether nvcc or NVRTC refused the C++ itself, before any optimiser saw it."""
    return bool(_FRONT_END_STOP.search(log))


def parse_errors(log: str) -> list[Diagnostic]:
    return _parse(log).errors


def parse_warnings(log: str) -> list[Diagnostic]:
    return _parse(log).warnings


def _parse(log: str) -> _Parser:
    lines = with_type_names(log).split("\n")
    parser = _Parser()
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        # The source line that is echoed above a caret holds the very text that a .fail.cpp expects.
        if not (line.startswith(" ") and _CARET.fullmatch(following)):
            parser.read(line)
        if line.strip() and not _GNU_TRAIL.match(line):
            parser.current.lines.append(line)
    return parser


@dataclass
class _Trail:
    """What led to g++'s next error. It is printed first, once for several errors, and its end is not marked."""

    locations: list[Location] = field(default_factory=list)
    scopes: list[str] = field(default_factory=list)
    first_file: str = ""  # of the first error under it

    def has_ended(self, location: Location) -> bool:
        if not self.first_file or not self.locations:
            return False
        (path, line), (origin, origin_line) = location, self.locations[-1]
        back_at_origin = path == origin and line >= origin_line
        in_another_test = path != self.first_file and path.endswith((".cpp", ".inc"))
        return back_at_origin or in_another_test or any("'constexpr' expansion" in scope for scope in self.scopes)


class _Parser:
    def __init__(self) -> None:
        self.errors: list[Diagnostic] = []
        self.warnings: list[Diagnostic] = []
        self.current = Diagnostic("", [])
        self._trail = _Trail()
        self._reason_follows = False

    def read(self, line: str) -> None:
        match = _EDG.fullmatch(line) or _GNU.fullmatch(line)
        if match and not line.startswith("In file included"):
            location, severity, message = (os.path.normpath(match[1]), int(match[2])), match[3], match[4]
            if severity == "note":
                self._note(location, message)
            elif self._reason_follows:
                self._reason_follows = not severity
            elif severity:
                self._begin(location, severity, message)
            else:
                self._step(location, message)
        elif at_end := _EDG_AT_END.fullmatch(line):
            self._begin(("", 0), "error", at_end[1])
        elif nowhere := _EDG_NOWHERE.fullmatch(line):
            self._begin(("", 0), "warning", nowhere[1])
        elif scope := _GNU_SCOPE.fullmatch(line):
            # g++ 15 goes back to the global scope before it says why a member is deleted.
            introduces_reason = not scope[1].strip(":") or scope[1].startswith("substitution of")
            if not (self._reason_follows and introduces_reason):
                self._trail, self._reason_follows = _Trail(scopes=[scope[1]]), False
        elif (step := _EDG_INSTANTIATION.match(line)) and self.current.locations:
            self.current.locations.append((os.path.normpath(step[3] or self.current.locations[0][0]), int(step[2])))
            self.current.scopes.append(step[1])

    def _begin(self, location: Location, severity: str, message: str) -> None:
        if self._trail.has_ended(location):
            self._trail = _Trail()
        trail = self._trail
        trail.first_file = trail.first_file or location[0]
        said = message.partition("// expected-error")[0]
        self.current = Diagnostic(said, [location, *trail.locations], list(trail.scopes))
        # Only there does g++ spell out the template arguments.
        self.current.lines += [f"in {scope}" for scope in trail.scopes[:1] if scope.startswith("instantiation")]
        self.current.is_fatal = severity in ("fatal error", "catastrophic error", "internal error")
        if severity.endswith("error"):
            self.errors.append(self.current)
        elif severity == "warning":
            self.warnings.append(self.current)

    def _note(self, location: Location, message: str) -> None:
        self._reason_follows = message.endswith(_GNU_BECAUSE)
        if message.startswith(_CLANG_TRAIL):
            self.current.locations.append(location)
            self.current.scopes.append(message)

    def _step(self, location: Location, message: str) -> None:
        if self._trail.has_ended(location):
            self._trail = _Trail()
        self._trail.locations.append(location)
        self._trail.scopes.append(message)


def _unqualified(name: str) -> str:
    previous = None
    while name != previous:
        previous, name = name, re.sub(r"<[^<>]*>", "", name)
    return re.split(r"::|[\s*&]", name.strip())[-1]


def _scope_name(scope: str) -> str:
    match = re.search(r"[\"']([^\"'(\[]+)", re.sub(r"<[^<>]*(?:<[^<>]*>[^<>]*)*>", "", scope))
    return _unqualified(match[1]) if match else ""
