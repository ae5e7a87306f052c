"""The fixtures of docs/testing.md, for any project that has this package installed."""

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from mastermind_sim.device import Device

__tracebackhide__ = True

DEVICES = pytest.StashKey[list["Device"]]()
CRASHED = "The firmware crashed. If this test expects that, have it check device.error."
NO_RUNTIME = (
    "no MicroPython for the emulated Pico: run 'mastermind run --pico' once to download it, "
    "or name a UF2 in MASTERMIND_RUNTIME"
)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("mastermind", "Pocket Mastermind")
    group.addoption("--pico", action="store_true", help="run devices on the emulated Pico")
    group.addoption("--firmware", metavar="DIR", help="run the program in this folder")
    group.addoption("--update-screens", action="store_true", help="rewrite the screen snapshots")


def pytest_configure(config: pytest.Config) -> None:
    """Finds the copy once, so a wrong name gets one sentence and a test may change folder."""
    if config.option.firmware is None:
        return
    from mastermind_sim.errors import Problem
    from mastermind_sim.firmware import Firmware

    try:
        Firmware(config.option.firmware)
    except Problem as problem:
        raise pytest.UsageError(str(problem)) from None
    config.option.firmware = Path(config.option.firmware).resolve()


def pytest_ignore_collect(collection_path: Path) -> bool | None:
    """A copy of the firmware has a self_test.py, which is a screen and not a test."""
    return collection_path.match("mastermind/*/self_test.py") or None


@pytest.fixture
def on_pico(request: pytest.FixtureRequest) -> bool:
    """Whether devices are emulated Picos. Override it with `params` to run tests both ways."""
    return bool(request.config.getoption("--pico"))


@pytest.fixture
def make_device(request: pytest.FixtureRequest, on_pico: bool) -> Iterator[Callable[..., "Device"]]:
    """Makes a `Device` from the same arguments, with a fixed seed, and closes it afterwards."""
    from mastermind_sim.device import Device
    from mastermind_sim.runtime import local_runtime

    if on_pico and not local_runtime():
        pytest.skip(NO_RUNTIME)
    defaults = {"pico": on_pico, "seed": 0, "firmware": request.config.getoption("--firmware")}

    with ExitStack() as stack:

        def make(**options: Any) -> Device:
            device = stack.enter_context(Device(**defaults | options))
            request.node.stash.setdefault(DEVICES, []).append(device)
            return device

        yield make


@pytest.fixture
def device(request: pytest.FixtureRequest, make_device: Callable[..., "Device"]) -> "Device":
    """A factory-fresh handheld whose first secret, if it runs the game, is 3632."""
    from mastermind_sim.firmware import Firmware

    is_game = Firmware(request.config.getoption("--firmware")).is_game
    return make_device(secret="3632" if is_game else None)


@pytest.fixture
def assert_screen(request: pytest.FixtureRequest) -> Callable[["Device", str], None]:
    """Compares a device's screen with screens/NAME.txt, beside the test's own file."""
    from mastermind_sim.snapshot import check

    return lambda device, name: check(device.screen, *snapshot_for(request, f"{name}.txt"))


@pytest.fixture
def assert_pixels(request: pytest.FixtureRequest) -> Callable[["Device", str], None]:
    """The same for its pixels, with screens/NAME.png."""
    from mastermind_sim.snapshot import check_pixels

    return lambda device, name: check_pixels(device.panel, *snapshot_for(request, f"{name}.png"))


def snapshot_for(request: pytest.FixtureRequest, name: str) -> tuple[Path, bool]:
    """Its file, and whether to write that anew."""
    return request.path.parent / "screens" / name, request.config.option.update_screens


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    """A test that has passed still fails if the firmware crashed without its knowing."""
    yield
    if any(device.unread_errors for device in item.stash.get(DEVICES, [])):
        raise AssertionError(CRASHED)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    """A failed test shows the screen of each device that it made."""
    report = yield
    add_section = getattr(report.longrepr, "addsection", None)
    if report.failed and add_section:
        for device in item.stash.get(DEVICES, []):
            errors = device.unread_errors[:3] or [device.error]
            add_section("The screen", "\n".join([*device.screen.framed(), *errors]))
    return report
