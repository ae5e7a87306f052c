"""Installing from Chromium on the emulated Pico, through a stand-in for the serial port."""

import io
import re
import zipfile

import pytest
from browser_kit import browser_fixture, named, server_fixture, visit_fixture  # noqa: F401
from playwright.sync_api import expect

from mastermind_sim import Device, disk
from mastermind_sim.emulator import Pico
from mastermind_sim.firmware import Firmware
from mastermind_sim.game.saves import first_game
from mastermind_sim.panel import Panel
from mastermind_sim.screen import read_screen
from mastermind_sim.serial_bridge import IDLE_SHARE
from mastermind_tools.install.manifest import with_manifest
from mastermind_web.site import zipped

pytestmark = [pytest.mark.browser, pytest.mark.pico]

SOLO = "mastermind/modes/solo.py"
PINS = {"2": 11, "3": 12, "6": 15, "ok": 16}
SERIAL = """
const port = {
  async open() {
    let typed = [];
    let open = true;
    this.writable = new WritableStream({ write: (bytes) => void typed.push(...bytes) });
    this.readable = new ReadableStream({
      async start(stream) {
        while (open || typed.length) {
          const printed = await exchange(typed.splice(0));
          if (!printed) return stream.error(new Error("The device has been lost."));
          if (open && printed.length) stream.enqueue(new Uint8Array(printed));
          else await new Promise((later) => setTimeout(later, 5));
        }
      },
      cancel: () => void (open = false),
    });
  },
  async close() {},
};
Object.defineProperty(navigator, "serial", {
  value: {
    async requestPort() {
      await new Promise((later) => setTimeout(later, window.msToChoose));
      return window.exchange ? port : Promise.reject(new Error("none"));
    },
  },
});
"""


class Cable:
    """The Pico runs while the page is waiting for it."""

    def __init__(self, pico):
        self.plug_into(pico)

    def plug_into(self, pico):
        self.pico = pico
        self.unsent = b""
        self.pull_at = None  # when the page sends this
        self.sent = b""

    def exchange(self, typed):
        self.unsent += bytes(typed)
        self.sent += bytes(typed)
        if self.pull_at and self.pull_at in self.sent:
            return None
        before, resting = len(self.pico.serial), 0
        for _ in range(60):
            room = self.pico.usb_room
            self.pico.send(self.unsent[:room])
            self.unsent = self.unsent[room:]
            awake = self.pico.awake_ms
            self.pico.run(1)
            resting = resting + 1 if self.pico.awake_ms - awake < IDLE_SHARE else 0
            if resting > 2:
                break
        return list(self.pico.serial[before:])


def plugged_in(runtime, files):
    pico = Pico(runtime, disk.pack(files), Panel(), usb=True)
    pico.run(100)
    return pico


def slim_down(server):
    """An emulated board takes minutes to check the whole game, so this site has only solo play.

    It also gives the board longer to answer. Returns the files that would go on a board.
    """
    with Device(secret="3632") as device:
        device.press("3 6 3 2 ok")
        used = {name.replace(".", "/") for name in device.board.program.modules}

    def is_needed(name):
        optional = re.match(r"mastermind/(menu/|modes/|languages/..\.|engine/.*\.bin)", name)
        return not optional or name.split(".")[0].removesuffix("/__init__") in used

    with zipfile.ZipFile(io.BytesIO(server.site[named(server.site, "game.zip")])) as whole:
        files = {name: whole.read(name) for name in whole.namelist() if is_needed(name)}
    files["mastermind_tools/install/board.py"] += b"REPLY_WAIT, GREETING_WAITS = 600, (10, 60)"
    server.site[named(server.site, "game.zip")] = zipped(files)
    return {name: it for name, it in Firmware().files().items() if is_needed(name)}


def test_flash_with_a_backup_and_a_pulled_cable_and_then_win(visit, server, runtime):
    game = slim_down(server)
    kept = {"config.py": game["config.py"] + b"# rewired\n"} | first_game(secret="3632")
    robot = {"main.py": b"print('my robot')"}
    cable = Cable(plugged_in(runtime, kept | robot))

    maker = visit("#change", script=SERIAL)
    maker.write("def on_win(guesses):\n    print('Cracked in', guesses)")
    edited = Firmware().paths()[SOLO].read_text() + "# mine\n"
    maker.write(edited, f"my-game/{SOLO}")
    maker.go_to("Pico")
    maker.click("Install")
    maker.sees("does not let this site use serial ports", "#findings")
    maker.page.evaluate("window.msToChoose = 400")
    maker.click("Install")
    maker.sees("No board was chosen", "#findings")
    maker.look("laptop-no-board")

    maker.page.expose_function("exchange", cable.exchange)
    with zipfile.ZipFile(maker.downloads("Install")) as backup:
        assert backup.read("main.py") == robot["main.py"]
    assert disk.unpack(cable.pico.image()) == kept | robot
    maker.look("laptop-backup")
    cable.pull_at = b"'addons/mine.py')"
    maker.click("I have the backup: go on")
    maker.sees("was unplugged part-way", "#findings")
    maker.look("laptop-pulled")
    left = disk.unpack(cable.pico.image())
    assert left.items() >= kept.items()

    cable.plug_into(plugged_in(runtime, left))
    maker.click("Check the board")
    maker.sees("The display answers", "#findings")
    maker.sees("Install", "#findings .bad")
    expect(maker.page.locator("#flash")).to_be_enabled()
    maker.look("laptop-doctor")
    assert "Problem: The game is not" in maker.page.locator("#findings").aria_snapshot()

    # To save more minutes, this board has most of the game already.
    older = {name: it for name, it in game.items() if name != "mastermind/clock.mpy"}
    pico = plugged_in(runtime, with_manifest(older) | kept)
    cable.plug_into(pico)
    maker.click("Install")
    maker.sees("Kept the board's own", "#findings")
    expect(maker.page.locator("#flash")).to_be_enabled(timeout=900_000)
    assert "Copied and verified 3 files" in maker.page.inner_text("#findings")
    maker.look("laptop-flashed")
    maker.page.wait_for_timeout(500)  # for the last bytes, which restart the board
    maker.page.close()

    files = disk.unpack(pico.image())
    assert files.items() >= kept.items()
    assert files["mastermind/clock.mpy"] == game["mastermind/clock.mpy"]
    assert files[SOLO] == edited.encode()
    assert SOLO.replace(".py", ".mpy") not in files

    pico.panel.reset()  # so that only a restarted game can light it
    assert pico.run_until(lambda: pico.panel.lit, 5000, step_ms=20)
    pico.run(300)
    assert "Solo" in read_screen(pico.panel)
    for key in ["3", "6", "3", "2", "ok"]:
        for high in (False, True):
            pico.set_pin(PINS[key], high)
            pico.run(50)
    assert pico.run_until(lambda: b"Cracked in 1" in pico.serial, 2000, step_ms=50)
    assert "Won" in read_screen(pico.panel)
