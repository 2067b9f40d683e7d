"""Gives each form a file name that starts with its wrapper and says what sets it apart."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from cccl_conform.tools.catalogue.forms import Form, Parameter, Tag

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def stems(forms: Sequence[Form]) -> dict[Form, str]:
    """Such as `bfind.s64`, `fence.sc.gpu` and `mbarrier_arrive.release.cta.shared.count`."""
    names = {}
    for (wrapper, tags), rivals in grouped(forms, lambda f: (f.signature.wrapper, f.signature.tags)).items():
        by_name = grouped((p for form in rivals for p in form.signature.parameters), lambda p: p.name)
        for form in rivals:
            words = [word for p in form.signature.parameters for word in _words(p, by_name[p.name], len(rivals))]
            names[form] = ".".join([wrapper, *map(_tag_word, tags), *dict.fromkeys(words)])
    return {form: names[form] for form in forms}


def _words(parameter: Parameter, namesakes: Sequence[Parameter], forms: int) -> list[str]:
    words = [parameter.name] if len(namesakes) < forms else []
    if any(other.type != parameter.type for other in namesakes):
        words.append(parameter.type)
    if any(other.count != parameter.count for other in namesakes):
        words.append(f"x{parameter.count}")
    return words


def _tag_word(tag: Tag) -> str:
    return re.sub(r"^(sem|scope|space|op|kind|mbarrier_phase|mbarrier_report(_valid)?)_|_op$", "", tag.constant)
