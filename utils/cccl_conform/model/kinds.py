"""The closed sets of words that tests, parameters and stored files use."""

from __future__ import annotations

from enum import Enum


class Word(str, Enum):
    """Prints, and is stored, as its value."""

    def __str__(self) -> str:
        return str(self.value)


class Mode(Word):
    HOST = "host"
    DEVICE = "device"
    NVRTC = "nvrtc"


class Build(Word):
    OPTIMISED = "optimised"
    ASSERTIONS = "assertions"
    DEBUG = "debug"


class Departure(Word):
    """A way in which a further configuration differs from a test's plain build."""

    NEWEST_TARGET = "newest-target"
    HOST_PASS = "host-pass"
    CXX20 = "c++20"
    NDEBUG = "ndebug"
    RDC = "rdc"
    ASSERTIONS = "assertions"
    DEBUG = "debug"

    @property
    def label(self) -> str:
        return {
            Departure.NEWEST_TARGET: "the newest target",
            Departure.HOST_PASS: "the host pass",
            Departure.CXX20: "-std=c++20",
            Departure.NDEBUG: "-DNDEBUG",
            Departure.RDC: "-rdc",
            Departure.ASSERTIONS: "-DCCCL_ENABLE_ASSERTIONS",
            Departure.DEBUG: "-G",
        }[self]


class Executor(Word):
    """What ran a test's device code. Each sees faults that the other cannot."""

    GPU = "gpu"
    EMULATOR = "emulator"


class Code(Word):
    PASS = "PASS"
    EMULATED = "EMULATED"  # its checks held on the emulator
    COMPILED = "COMPILED"  # built without error, but not all of its checks were made
    UNSUPPORTED = "UNSUPPORTED"
    XFAIL = "XFAIL"
    XPASS = "XPASS"
    FAIL = "FAIL"
    TIMEOUT = "TIMEOUT"
    UNRESOLVED = "UNRESOLVED"  # the test or the machine is at fault, so nothing is known of the implementation


class Dialect(Word):
    """Whose conventions a test file follows."""

    AUTO = "auto"
    NATIVE = "native"
    LIBCUDACXX = "libcu++"


class Weakness(Word):
    """Why a pass by libcu++'s rules shows less than one by ours."""

    ANY_ERROR = "any-error"
    NO_CHECK = "no-check"


class NotRun(Word):
    """Why a result is UNSUPPORTED or COMPILED."""

    NOT_OWED = "not-owed"  # by this implementation, at its version
    ABSENT = "absent"  # a checkout lacks it, though the release with its number has it
    TOOLCHAIN = "toolchain"  # the compiler, the mode or the standard rules it out
    NO_TARGET = "no-target"
    NO_DEVICE = "no-device"
    UNDECIDED = "undecided"  # a check on the emitted code could not follow it


class Tree(Word):
    """Where an implementation's headers come from."""

    RELEASE = "release"
    CHECKOUT = "checkout"
    INSTALLED_TAG = "installed-tag"  # of a version whose wheel is another tree than its git tag

    @property
    def label(self) -> str:
        labels = {Tree.CHECKOUT: "a source checkout", Tree.INSTALLED_TAG: "an installed release, as in the git tag"}
        return labels.get(self, "an installed release")


class Grounds(Word):
    """Who says that a rule holds."""

    DOCUMENTED = "documented"  # CCCL's documentation, the PTX ISA or the C++ standard
    SUITE = "suite"  # those are silent, and any user would expect it

    @property
    def label(self) -> str:
        return "documented" if self is Grounds.DOCUMENTED else "the suite's own"


class Harm(Word):
    """What a known defect does to a user. The worst comes first."""

    WRONG_RESULT = "wrong-result"
    CRASH = "crash"
    REJECTED = "rejected"
    LIMITATION = "limitation"

    @property
    def label(self) -> str:
        return {Harm.WRONG_RESULT: "silent wrong result", Harm.REJECTED: "legal call rejected"}.get(self, self.value)


class FailureKind(Word):
    COMPILE = "compile"
    ASSEMBLE = "assemble"
    ACCEPTED = "accepted"  # a marked line compiles
    DIAGNOSTIC = "diagnostic"  # a .fail.cpp is rejected in the wrong place, or for the wrong reason
    INSTRUCTION = "instruction"
    VALUE = "value"
    STATUS = "status"
    CRASH = "crash"
    STOP = "stop"
    NO_CHECK = "no-check"
    TIMEOUT = "timeout"
    DEADLOCK = "deadlock"

    @property
    def stops_the_build(self) -> bool:
        return self in (FailureKind.COMPILE, FailureKind.ASSEMBLE)

    @property
    def quotes_the_compiler(self) -> bool:
        """Whether a failure's `seen` is a compiler's message."""
        return self.stops_the_build or self is FailureKind.DIAGNOSTIC

    @property
    def can_need_a_run(self) -> bool:
        """Whether a test that is only compiled could be hiding it."""
        return not self.quotes_the_compiler and self not in (FailureKind.ACCEPTED, FailureKind.INSTRUCTION)


class Symptom(Word):
    """What a failure amounts to, in words that are the same for every compiler. `expected-error` marks use them."""

    REJECTED_CALL = "rejected call to"
    REJECTED_OPERATOR = "rejected operator"
    AMBIGUOUS_CALL = "ambiguous call to"
    NO_MEMBER = "no member"
    STATIC_ASSERTION = "static assertion failed"
    RESULT_DISCARDED = "result discarded"
    NOT_CONSTANT = "not a constant expression"
    ASSIGNMENT_TO_CONST = "assignment to const"
    UNRESOLVED_FUNCTION = "unresolved function"
    TARGET_LACKS = "target lacks"
    MISSING_INSTRUCTION = "the instruction is missing"
    OTHER_INSTRUCTION = "it is another instruction, or has other modifiers"
