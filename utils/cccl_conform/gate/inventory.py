"""Records in a fork's expectations what the fork has without owing it, so that its loss fails a later run."""

from __future__ import annotations

from cccl_conform.model.kinds import Code, NotRun
from cccl_conform.model.results import Results


def recorded(text: str, results: Results) -> str:
    """The expectations, with those tests added to `present`. None is ever dropped: that is for the user to decide."""
    import tomlkit  # only here, so that `run` needs nothing but lit

    counted = [outcome for outcome in results.outcomes if not outcome.reference]
    found = {outcome.path for outcome in counted if outcome.unowed and outcome.code is not Code.UNRESOLVED}
    lacking = {outcome.path for outcome in counted if outcome.not_run in (NotRun.ABSENT, NotRun.NOT_OWED)}
    document = tomlkit.parse(text)
    new = sorted(found - lacking - set(document.get("present", ())))
    if not new:
        return text
    document.setdefault("present", tomlkit.array().multiline(True)).extend(new)
    return tomlkit.dumps(document)
