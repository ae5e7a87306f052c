"""The fixtures of docs/testing.md, for any project that has this package installed."""

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from io import BytesIO
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from mastermind_sim.errors import Problem

if TYPE_CHECKING:
    from mastermind_sim.device import Device

__tracebackhide__ = True

DEVICES = pytest.StashKey[list["Device"]]()
CRASHED = "The firmware crashed. If this test expects that, have it check device.error."
UPDATE = "run pytest with --update-screens"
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

    def check(device: "Device", name: str) -> None:
        now = device.screen.framed()
        path = snapshot(request, f"{name}.txt", "\n".join([*now, ""]).encode())
        recorded = path.read_text(encoding="utf-8-sig").strip().splitlines()
        if recorded != now:
            lines = [f"The screen differs from {path}. If it is right now, {UPDATE}."]
            lines.append(f"{'Recorded':21}Now")
            for old, new in zip_longest(recorded, now, fillvalue=""):
                lines.append(f"{old:21}{new:18}{'' if old == new else '  <- differs'}")
            raise AssertionError("\n".join(lines))

    return check


@pytest.fixture
def assert_pixels(request: pytest.FixtureRequest) -> Callable[["Device", str], None]:
    """The same for its pixels, with screens/NAME.png."""
    from PIL import Image

    def check(device: "Device", name: str) -> None:
        png = device.png()
        path = snapshot(request, f"{name}.png", png)
        old, new = (Image.open(it).convert("RGB").tobytes() for it in (path, BytesIO(png)))
        now = path.with_suffix(".now.png")
        now.unlink(missing_ok=True)
        if old != new:
            now.write_bytes(png)
            raise AssertionError(f"{path} differs from {now.name}. If that is right, {UPDATE}.")

    return check


def snapshot(request: pytest.FixtureRequest, name: str, now: bytes) -> Path:
    """The file to compare with. With --update-screens, it is first made to match."""
    path = request.path.parent / "screens" / name
    if request.config.option.update_screens:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(now)
    if not path.is_file():
        raise AssertionError(f"There is no {path} yet. To record this screen, {UPDATE}.")
    return path


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    """A test that has passed still fails if the firmware crashed without its knowing."""
    yield
    if any(device.unread_errors for device in item.stash.get(DEVICES, [])):
        raise AssertionError(CRASHED)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    """A failed test shows what its devices drew and printed. A Problem shows none of our code."""
    if call.excinfo and call.excinfo.errisinstance(Problem):
        entry = call.excinfo.tb
        while later := entry.tb_next:
            if Path(later.tb_frame.f_code.co_filename).is_relative_to(Path(__file__).parent):
                entry.tb_next = later.tb_next
            else:
                entry = later
    report = yield
    add_section = getattr(report.longrepr, "addsection", None)
    if report.failed and add_section:
        for device in item.stash.get(DEVICES, []):
            if device.panel.bytes_drawn:
                add_section("The screen", "\n".join(device.screen.framed()))
            last = "".join(device.serial.splitlines(keepends=True)[-20:])
            errors = [it for it in device.unread_errors[:3] or [device.error] if it not in last]
            if errors or last:
                add_section("Errors, and the last lines printed", "\n".join([*errors, last]))
    return report
