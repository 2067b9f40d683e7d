"""Reads the errors of g++, clang, nvcc and NVRTC, and says each in words that are the same for all of them."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field

Location = tuple[str, int]

LATE_PHRASES = ("unresolved function", "target lacks")

_GNU = re.compile(r"(\S.*?):(\d+):(?:\d+:)? +(?:(fatal error|error|warning|note|remark): )?(.*)")
_EDG = re.compile(r"(\S.*?)\((\d+)\): (catastrophic error|internal error|error|warning|note|remark)(?: #[\w-]+)?: (.*)")
_GNU_SCOPE = re.compile(r"\S.*?: (?:In (?!file included)|At global scope)(.*)")
_EDG_INSTANTIATION = re.compile(r" {6,}(?:detected during )?(.*) at line (\d+)(?: of (.+?))?\s*$")
_CARET = re.compile(r"\s*\^\s*")
_CLANG_TRAIL = ("in instantiation of", "while ", "in call to", "in implicit", "in evaluation of")
_GAVE_UP = re.compile(r"^(?:Error limit reached|.*too many errors emitted|.*confused by earlier errors)", re.MULTILINE)

_NAME = r"(?P<name>[^\"'(]+)"
_PHRASES = [
    (phrase, re.compile(pattern))
    for phrase, patterns in {
        "rejected call to": [
            rf'no instance of (?:overloaded function|function template|constructor) "{_NAME}',
            rf'function "{_NAME}.*it is a deleted function',
            rf"no matching (?:member )?function for call to '{_NAME}",
            rf"no matching constructor for initialization of '{_NAME}",
            rf"use of deleted function '{_NAME}",
            rf"call to (?:implicitly-)?deleted (?:member )?(?:function|\w* ?constructor of) '{_NAME}",
        ],
        "rejected operator": [
            r'no operator "(?P<operator>[^"]+)" matches',
            r"no match for 'operator(?P<operator>[^']+)'",
            r"no viable overloaded (?:'|operator)(?P<operator>[^' ]+)",
            r"deleted function '[^(]*operator(?P<operator>[^\w\s(]+)",
            r"operator(?P<operator>[^\w\s(]+)\(.*it is a deleted function",
            r"selected deleted operator '(?P<operator>[^']+)'",
        ],
        "ambiguous call to": [
            rf'more than one instance of overloaded function "{_NAME}',
            rf"call of overloaded '{_NAME}.* is ambiguous",
            rf"call to (?:member function )?'{_NAME}' is ambiguous",
        ],
        "no member": [
            rf"(?:has no member (?:named )?|no (?:member|type|template) named |undeclared identifier )[\"']{_NAME}",
            rf'identifier "{_NAME}" is undefined',
            rf"'{_NAME}' (?:is not a member of|was not declared|has not been declared|in .* does not name a)",
        ],
        "static assertion failed": [r"^static.assert(?:ion)? failed"],
        "result discarded": [r"ignoring return value"],
        "not a constant expression": [
            r"must have a constant value|non-constant condition|call to non-.constexpr.",
            r"not an? (?:integral )?constant expression|initialized by a constant expression",
        ],
        "assignment to const": [r"must be a modifiable lvalue|of read-only|read-only variable|cannot assign to"],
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


@dataclass
class Diagnostic:
    message: str
    locations: list[Location]  # where it is, then what led there
    scopes: list[str] = field(default_factory=list)  # the templates that were being instantiated
    lines: list[str] = field(default_factory=list)  # as printed

    def phrases(self) -> list[str]:
        found = []
        for phrase, pattern in _PHRASES:
            if match := pattern.search(self.message):
                groups = match.groupdict()
                found.append(f"{phrase} {groups.get('operator') or _unqualified(groups.get('name', ''))}".strip())
        if "static assertion failed" in found:
            found += [f"rejected call to {name}" for name in map(_scope_name, self.scopes) if name]
        for wording, operators in _UNNAMED_OPERATORS.items():
            if wording in self.message:
                found += [f"rejected operator {operator}" for operator in operators.split()]
        return list(dict.fromkeys(found))

    def says(self, text: str) -> bool:
        if text.startswith(("rejected call to ", "rejected operator ", "ambiguous call to ", "no member ")):
            return text in self.phrases()
        return text in self.message or any(text in phrase for phrase in self.phrases())

    def __str__(self) -> str:
        phrases = self.phrases()
        return f"{self.message} [{phrases[0]}]" if phrases and phrases[0] not in self.message else self.message


def gave_up(log: str) -> bool:
    """Whether the compiler stopped reporting before the end."""
    return bool(_GAVE_UP.search(log))


def parse_errors(log: str) -> list[Diagnostic]:
    lines = log.split("\n")
    errors: list[Diagnostic] = []
    current = Diagnostic("", [])  # collects what follows a warning too, and is then dropped
    trail: list[Location] = []  # g++ prints it first, and only once for several errors
    scopes: list[str] = []
    for index, line in enumerate(lines):
        # The source line that is echoed above a caret holds the very text that a .fail.cpp expects.
        if index + 1 < len(lines) and _CARET.fullmatch(lines[index + 1]) and line.startswith(" "):
            current.lines.append(line)
            continue
        match = _EDG.fullmatch(line) or _GNU.fullmatch(line)
        if match and not line.startswith("In file included"):
            location, severity, message = (os.path.normpath(match[1]), int(match[2])), match[3], match[4]
            if not severity:
                trail.append(location)
                scopes.append(message)
            elif severity != "note":
                current = Diagnostic(message.partition("// expected-error")[0], [location, *trail], list(scopes))
                if severity.endswith("error"):
                    errors.append(current)
                # A constant evaluation's trail belongs to one error.
                if any("'constexpr' expansion" in scope for scope in scopes):
                    trail, scopes = [], []
            elif message.startswith(_CLANG_TRAIL):
                current.locations.append(location)
                current.scopes.append(message)
        elif scope := _GNU_SCOPE.fullmatch(line):
            trail, scopes = [], [scope[1]]
        elif (step := _EDG_INSTANTIATION.match(line)) and current.locations:
            current.locations.append((os.path.normpath(step[3] or current.locations[0][0]), int(step[2])))
            current.scopes.append(step[1])
        if line.strip():
            current.lines.append(line)
    return errors


def _unqualified(name: str) -> str:
    previous = None
    while name != previous:
        previous, name = name, re.sub(r"<[^<>]*>", "", name)
    return re.split(r"::|[\s*&]", name.strip())[-1]


def _scope_name(scope: str) -> str:
    match = re.search(r"[\"']([^\"'(\[]+)", re.sub(r"<[^<>]*(?:<[^<>]*>[^<>]*)*>", "", scope))
    return _unqualified(match[1]) if match else ""
