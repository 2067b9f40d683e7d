"""Reading tests ahead and ordering them for lit change neither which results are owed nor what they are."""

import pytest

from cccl_conform.engine.discovery import discover
from cccl_conform.engine.session import Session
from cccl_conform.model.settings import Settings
from driving import write_tiny_cccl

SOUND = "static_assert(sizeof(char) == 1);\n"


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return write_tiny_cccl(tmp_path_factory.mktemp("cccl"))


def test_several_readers_find_what_one_does(driver, write_tests, library):
    files = {f"{number}.compile.pass.cpp": f"static_assert({number} < 450);\n" for number in range(450)}
    directory = write_tests({**files, "malformed.compile.pass.cpp": f"// REQUIRE: cccl-3.0\n{SOUND}"})

    def cases(workers):
        with Session.open(Settings.from_params(driver.params(impl=library, modes="nvrtc"))) as session:
            return discover(session, [directory], workers)

    together = cases(3)
    assert together == cases(1)
    assert len(together) == 451
    assert [case.path for case in together if case.malformed] == [f"{directory}/malformed.compile.pass.cpp"]


def test_lits_shards_fit_together_though_their_plans_differ(lit, write_tests, library):
    targets = ["sm_90+", "sm_80+", "sm_75+", "sm_90+", "sm_75+", "sm_100+", "sm_80+", "sm_100+"]
    files = {f"{number}.compile.pass.cpp": f"// TARGETS: {each}\n{SOUND}" for number, each in enumerate(targets)}
    directory = write_tests(files)
    shards = [
        lit("--num-shards=2", f"--run-shard={shard}", directory, impl=library, modes="nvrtc", arch=arch).codes
        for shard, arch in ((1, "auto"), (2, "sm_100"))
    ]
    passed = [name.split("/")[-2] for codes in shards for name, code in codes.items() if code == "PASS"]
    assert sorted(passed) == sorted(files)
