"""Which of the facilities' public headers an implementation offers, for the tests that include them all at once."""

from __future__ import annotations

import re

from cccl_conform.implementations.facilities import FACILITIES, Facility
from cccl_conform.implementations.layouts import Implementation

_WITH_REFERENCE = "cuda/iterator"
_REFERENCE = "cuda/offset_iterator.h"


def offered_headers(implementation: Implementation) -> frozenset[str]:
    """One that is owed and missing is left out too, since its own test reports that."""
    return frozenset(header for each in FACILITIES for header in each.headers if _offers(implementation, each, header))


def lack_macros(implementation: Implementation) -> tuple[str, ...]:
    """Such as TEST_LACKS_CUDA_PTX."""
    lacking = {header for each in FACILITIES for header in each.headers} - offered_headers(implementation)
    if implementation.is_port and not implementation.has_own_offset_iterator:
        lacking.add(_REFERENCE)
    return tuple("TEST_LACKS_" + re.sub(r"\W", "_", header).upper() for header in sorted(lacking))


def _offers(implementation: Implementation, facility: Facility, header: str) -> bool:
    if implementation.not_offered("", [header]):
        return False
    if header == _WITH_REFERENCE and facility.name == "offset_iterator" and not implementation.has_own_offset_iterator:
        return not implementation.is_port and implementation.version.reaches(facility.since)
    return any((directory / header).is_file() for directory in implementation.include_dirs)
