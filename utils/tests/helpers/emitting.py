"""Runs compile-time tests under NVRTC, and keeps the PTX of their probes."""

import re
from typing import NamedTuple
from unittest import mock

from cccl_conform.engine import checks
from cccl_conform.engine.session import Session
from cccl_conform.model.settings import Settings
from cccl_conform.ptx.probes import Probe, parse_probes


class Emitted(NamedTuple):
    probe: Probe
    header: str  # of the module
    text: str  # of the function


def judge_and_keep_ptx(driver, paths, **params):
    """The outcome of each test, and what each one that compiles emits in its plain build, by absolute path."""
    emitted = {}
    check = checks.check

    def keep(source, code):
        if code.departures:
            return check(source, code)
        header = re.search(r"\.version.*\n\.target.*\n\.address_size.*\n", code.module.text)[0]
        probes = parse_probes(source.text)
        emitted[source.path] = [Emitted(probe, header, code.named(probe.name)[0].text) for probe in probes]
        return check(source, code)

    # A cached verdict comes without PTX, so only the runner is taken from the cache.
    settings = Settings.from_params(driver.params(modes="nvrtc"))
    with Session.open(settings) as session, mock.patch.object(checks, "check", keep):
        judged = driver.judge(*paths, modes="nvrtc", cache="none", runner=session.toolchain.runner, **params).values()
    outcomes = {str(path): next(each for each in judged if str(path).endswith(each.path)) for path in paths}
    return outcomes, emitted
