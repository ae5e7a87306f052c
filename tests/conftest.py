import os
import random
from itertools import count

import pytest
from hypothesis import settings

from mastermind_sim import host
from mastermind_sim.pytest_plugin import NO_RUNTIME
from mastermind_sim.runtime import local_runtime

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def runtime():
    """The MicroPython UF2 for the emulated Pico. Tests never download one."""
    return local_runtime() or pytest.skip(NO_RUNTIME)


@pytest.fixture
def no_threads():
    """Devices run as they do in a browser."""
    host.use(host.Host(threads=False, processes=False))
    yield
    host.use(host.Host())


@pytest.fixture(autouse=True)
def patience(request, monkeypatch):
    """An emulated board on a busy computer answers far more slowly than a real one."""
    if request.node.get_closest_marker("pico"):
        monkeypatch.setattr("mastermind_tools.install.board.REPLY_WAIT", 600)
        monkeypatch.setattr("mastermind_tools.install.board.GREETING_WAITS", (10, 60))


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """A device with no seed draws its own code, which now and then would be a test's guess."""
    seeds = count(1000)
    monkeypatch.setattr(random, "SystemRandom", lambda: random.Random(next(seeds)))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skipped test is a failure. {report.longrepr[2]}"
    return report
