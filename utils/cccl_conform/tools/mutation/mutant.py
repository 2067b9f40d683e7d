"""What a mutant is, and the kinds of mistake that mutants stand for."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from cccl_conform.implementations.facilities import Facility
from cccl_conform.model.kinds import Departure, Mode
from cccl_conform.model.targets import Target
from cccl_conform.tools.mutation.asm import Asm


class Exposure(NamedTuple):
    """Where to look first for a kind of mistake that one plain call does not show."""

    hints: tuple[str, ...] = ()  # words of the likeliest tests
    departure: Departure | None = None  # what a build needs in order to show it
    modes: tuple[Mode, ...] = (Mode.HOST, Mode.NVRTC, Mode.DEVICE)  # those that can, cheapest first
    by_including: bool = False  # it shows with no call at all
    as_error: bool = False  # a compile error is what it is meant to cause


_ON_DEVICE = (Mode.NVRTC, Mode.DEVICE)

CODE_KINDS = (
    *("modifier", "type", "scope", "space", "swap", "operand", "result", "doubled", "volatile"),
    *("strict-guard", "loose-guard", "branch", "tag", "overload", "const"),
    *("off-by-one", "sign", "width", "overflow", "assertion", "constraint", "noexcept", "constexpr", "nodiscard"),
)
USAGE_KINDS = {
    "only-c++20": Exposure(departure=Departure.CXX20),
    "only-ndebug": Exposure(departure=Departure.NDEBUG),
    "only-assertions": Exposure(departure=Departure.ASSERTIONS),
    "only-debug": Exposure(departure=Departure.DEBUG, modes=_ON_DEVICE),
    "only-rdc": Exposure(departure=Departure.RDC, modes=_ON_DEVICE),
    "only-newer": Exposure(departure=Departure.NEWEST_TARGET, modes=_ON_DEVICE),
    "newer-guard": Exposure(departure=Departure.NEWEST_TARGET, modes=_ON_DEVICE, as_error=True),
    "device-only": Exposure(departure=Departure.HOST_PASS, modes=(Mode.DEVICE,), as_error=True),
    "broken-assertion": Exposure(departure=Departure.ASSERTIONS, as_error=True),
    "firing-assertion": Exposure(departure=Departure.ASSERTIONS),
    "asm-name": Exposure(as_error=True),
    "immediate": Exposure(("VARIES",), as_error=True),
    "constant": Exposure(("constants",), modes=(Mode.HOST,)),
    "default": Exposure(("default", "defaults"), as_error=True),
    "part": Exposure(("pointer", "systems", "tag", "proxy"), as_error=True),
    "warning": Exposure(modes=(Mode.NVRTC, Mode.HOST, Mode.DEVICE), as_error=True),
    "inline": Exposure(("LINKS",), modes=(Mode.HOST, Mode.DEVICE), by_including=True, as_error=True),
    "name": Exposure(("USER_MACROS",), by_including=True, as_error=True),
    "cpp-file": Exposure(("CPP_FILE",), modes=(Mode.DEVICE,), by_including=True, as_error=True),
    "macro": Exposure(("WITH_MACROS",), by_including=True, as_error=True),
    "order": Exposure(by_including=True, as_error=True),
    "isa": Exposure(("__cccl_ptx_isa",), modes=_ON_DEVICE, by_including=True, as_error=True),
}
KINDS = (*CODE_KINDS, *USAGE_KINDS)
GROUPS = {"code": CODE_KINDS, "usage": tuple(USAGE_KINDS)}

# These let more through, so only a test that expects an error can notice.
PERMISSIVE = frozenset({"loose-guard", "constraint", "nodiscard"})
# These take calls away. From any other kind, a compile error only shows that the edit was not valid C++.
SEEN_AS_ERRORS = frozenset({"strict-guard", "tag", "overload", "const", "constexpr"}).union(
    kind for kind, exposure in USAGE_KINDS.items() if exposure.as_error
)


class Edit(NamedTuple):
    kind: str
    start: int
    end: int
    new: str
    change: str = ""  # in words, where the old and new text are too long to show
    statements: tuple[Asm, Asm] | None = None  # before and after, if it edits an asm statement
    target: Target | None = None  # one on which an edited guard decides differently
    limit: int = 0  # the greatest immediate that it leaves alone
    mark: str = ""  # a name of its own, by which a failure is known to be its doing
    control: str = ""  # code that must still compile, with {header} for the public header; that alone if empty
    hints: tuple[str, ...] = ()
    slip: Edit | None = None  # the mistake alone, where the edit makes it in one configuration only


@dataclass(frozen=True)
class Mutant:
    id: str
    facility: Facility
    family: str
    header: str
    edit: Edit
    change: str
    names: frozenset[str]  # a test that uses none of these cannot be affected, unless by including the header
    hints: frozenset[str]  # words that the tests most likely to notice would contain
    shares: bool  # the edit stays inside its wrappers, so a copy can hold edits of others too
    device_only: bool = False
    removal: Edit | None = None  # takes away the wrapper that it edits

    @property
    def kind(self) -> str:
        return self.edit.kind

    @property
    def slip(self) -> Edit:
        """The mistake alone, without the condition under which it is made."""
        return self.edit.slip or self.edit

    @property
    def exposure(self) -> Exposure | None:
        return USAGE_KINDS.get(self.kind)

    @property
    def public_header(self) -> str:
        if "/__" in self.header:
            return next(header for header in self.facility.headers if header.startswith("cuda/"))
        return self.header

    @property
    def control(self) -> str:
        """A translation unit that compiles unless the edit is simply not valid."""
        return (self.edit.control or "#include <{header}>\n").replace("{header}", self.public_header)
