"""Markers and fixtures for all of the project's own tests."""

import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from cccl_conform.backends.toolkit import Toolkit
from cccl_conform.engine.session import Session
from cccl_conform.implementations import releases
from cccl_conform.model.settings import Settings
from driving import CcclCopy, Driver, write_suite

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")
    parser.addoption("--build-cache", type=Path, help="keep the suite's build cache here, from one run to the next")
    parser.addoption("--releases", type=Path, help="take CCCL releases from DIR/<version> and fetch none")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: thorough, and run only with --slow")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]
    for item in items:
        if item.get_closest_marker("gpu"):
            # First, so that the skip comes before any costly fixture. The old list is that of all the test's cases.
            item.fixturenames = ["gpu", *item.fixturenames]


@pytest.fixture(scope="session")
def build_cache(request, tmp_path_factory):
    """Shared by all tests, and by all of xdist's workers."""
    base = tmp_path_factory.getbasetemp()
    shared = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "build-cache"
    return (request.config.getoption("--build-cache") or shared).resolve()


@pytest.fixture(scope="session")
def driver(build_cache, tmp_path_factory):
    return Driver(build_cache, tmp_path_factory.mktemp("driver"))


@pytest.fixture(scope="session")
def judge(driver):
    """judge(*paths, **params): the engine's outcomes. The GPU is off unless a test passes gpu="required"."""
    return driver.judge


@pytest.fixture(scope="session")
def lit(driver):
    """lit(*arguments, **params): plain lit's exit status, output and result codes."""
    return driver.lit


@pytest.fixture(scope="session")
def gpu(driver):
    with Session.open(Settings.from_params(driver.params(gpu="auto", expectations="none"))) as session:
        if not session.gpu:
            pytest.skip(f"needs a GPU: {session.no_gpu_reason}")
        return session.gpu


@pytest.fixture(scope="session")
def toolkit():
    found = Toolkit.find(None)
    assert found and found.cccl, "these tests need a CUDA toolkit; utils/check installs one"
    return found


@pytest.fixture(scope="session")
def clang():
    return shutil.which("clang++") or pytest.skip("needs clang++ on PATH")


@pytest.fixture(scope="session")
def write_tests(tmp_path_factory):
    """write_tests({name: text}): a new directory that holds those files, for judge or lit."""
    return lambda files: write_suite(tmp_path_factory.mktemp("tests").resolve(), files)


@pytest.fixture(scope="session")
def copy_cccl(toolkit, tmp_path_factory):
    """copy_cccl(): a new copy of the toolkit's CCCL to edit, as in copy_cccl().replace(header, old, new)."""
    return lambda: CcclCopy.make(toolkit.cccl, tmp_path_factory.mktemp("cccl").resolve())


@pytest.fixture(scope="session")
def release(request):
    """release("3.5.0"): a directory that holds that CCCL release, usable as impl."""
    directory = request.config.getoption("--releases")
    return lambda version: directory.resolve() / version if directory else releases.locate(version)
