"""The simulated handheld: press keys, let time pass, read the screen."""

import random
import re
from collections.abc import Callable, Iterable
from importlib import import_module
from math import inf
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, Any, Self

from mastermind.drivers import keys, wiring
from mastermind.engine.rules import CLASSIC, Rules
from mastermind.save import State
from mastermind_sim.circuit import Circuit, Edge, Tone
from mastermind_sim.circuit.parts import Attached, Part
from mastermind_sim.desktop.board import BareBoard, DesktopBoard
from mastermind_sim.desktop.program import Patches, Program
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware, require_utf8
from mastermind_sim.game import menus
from mastermind_sim.game.saves import Loader, first_game, in_language, state_in
from mastermind_sim.panel import Panel
from mastermind_sim.screen import GUESSES, Screen, read_screen
from mastermind_sim.storage import Data, Storage

if TYPE_CHECKING:
    from mastermind_sim.emulator.board import EmulatedBoard


KEYS = keys.NAMES
# The row keys are also labelled A to D, and the window has OK on Enter and MENU on Esc.
ALIASES = {"a": "r1", "b": "r2", "c": "r3", "d": "r4", "e": "r5", "enter": "ok", "esc": "menu"}
# A big board needs these too. They have no key of their own, so `press` uses another.
EXTRA_KEYS = {"7": "1", "8": "2", "r5": "r4"}
TAP_MS = GAP_MS = 50
HOLD_MS = 700
START_MS = 500  # the longest that a program which is not the game is given to start


def key_named(word: object, extra: Iterable[str] = ()) -> str:
    key = str(word).lower()
    key = ALIASES.get(key, key)
    if key in (*KEYS, *extra):
        return key
    if key in EXTRA_KEYS:
        raise Problem(f"'{word}' has no key of its own to hold down. Press it instead.")
    if re.fullmatch(r"[1-8]{2,5}", key):
        raise Problem(f"There is no key '{word}'. Press one key at a time: {' '.join(key)}.")
    raise Problem(f"There is no key '{word}'. The keys are r1 to r5, 1 to 8, ok and menu.")


def duration(ms: float) -> float:
    if not (isinstance(ms, int | float) and 0 <= ms < inf):
        raise Problem(f"{ms!r} is not a length of time. Give milliseconds, 0 or more.")
    return ms


def pin_numbered(gpio: int) -> int:
    if gpio not in range(30):
        raise Problem(f"There is no pin {gpio!r}. Give a GPIO number, from 0 to 29.")
    return gpio


class Device:
    """A handheld, switched on. docs/testing.md describes it.

    Time is simulated: it passes only in the methods that say so, and never really sleeps.
    """

    board: "DesktopBoard | EmulatedBoard"

    def __init__(
        self,
        *,
        secret: str | None = None,
        puzzle: str | None = None,
        riddle: int | str | None = None,
        rules: Rules | None = None,
        mode: str | None = None,
        language: str | None = None,
        data: Data = None,
        firmware: Path | str | None = None,
        pico: bool = False,
        usb: bool = False,
        panel: Panel | None = None,
        board: str = "pico",
        seed: int | None = None,
        heap_kb: int | None = None,
    ) -> None:
        if heap_kb is not None and not (pico and isinstance(heap_kb, int) and heap_kb >= 16):
            raise Problem("heap_kb is a whole number, 16 or more, and needs pico=True.")
        self.heap_kb = heap_kb
        self.firmware = Firmware(firmware)
        self.pico = pico
        self.usb = usb
        self.model = board
        self.panel = panel or Panel()
        self.panel_given = bool(panel)  # if not, it is as config.py says
        self.noise = random.SystemRandom() if seed is None else random.Random(seed)
        # All of these outlast the power switch.
        self.held: set[str] = set()
        self.jammed: dict[str, bool] = {}  # whether each is stuck down or up
        self.bouncing: dict[str | int, tuple[int, float]] = {}  # how often, and the longest gap
        self.bounce_noise = random.Random(0)
        self.forced: dict[int, bool | None] = {}  # a maker's inputs
        self.volts: dict[int, float] = {}
        self.parts: dict[int, Attached] = {}
        self.patches: Patches = {}
        self.earlier_errors: list[str] = []
        if not self.firmware.is_game and any([secret, puzzle, riddle, rules, mode, language]):
            raise Problem(f"{firmware} is not the game, so it takes no first game or language.")
        mode = self.firmware.mode_named(mode)
        secret, puzzle = (None if code is None else str(code) for code in (secret, puzzle))
        given = {"secret": secret, "puzzle": puzzle, "riddle": riddle, "rules": rules, "mode": mode}
        self.first_game: dict[str, Any] = {name: it for name, it in given.items() if it is not None}
        language = self.firmware.language_named(language)
        self.storage = Storage(data, untouched=bool(self.first_game))
        if self.firmware.package.is_dir():
            self.storage.folders.add("saves")  # as `mastermind flash` leaves it
        try:
            self.switch_on(to_first_game=True, language=language)
        except BaseException:
            self.put_away()
            raise

    # Keys and time

    def press(self, keys: str) -> None:
        """Taps each of these keys in turn: "r2 5 ok". In a ten-key build, holds for ok and menu."""
        for word in str(keys).split():
            key = key_named(word, EXTRA_KEYS)
            if key in EXTRA_KEYS:
                self.press_extra(key)
                continue
            held = {"ok": "1", "menu": "r1"}.get(key) if len(self.keys) == 10 else None
            self.hold(held or key, HOLD_MS if held else TAP_MS)

    def choose(self, *names: str) -> None:
        """Picks each item in turn by its English name. It opens the menu if the first needs it."""
        for at, name in enumerate(names):
            menus.choose(self, name, may_open_menu=at == 0)

    def hold(self, key: str, ms: float = HOLD_MS) -> None:
        duration(ms)
        self.down(key)
        self.advance(ms)
        self.up(key)
        self.wait(GAP_MS)

    def down(self, key: str) -> None:
        """Closes a key's contact. No time passes, unless it bounces."""
        self.set_key(key, True)

    def up(self, key: str) -> None:
        self.set_key(key, False)

    def advance(self, ms: float) -> None:
        """Lets exactly this much time pass, whatever the firmware is then in the middle of."""
        self.board.run(duration(ms))

    def wait(self, ms: float) -> None:
        """Lets this much time pass, and then lets the firmware finish what it is doing."""
        self.advance(ms)
        self.settle()

    def wait_until(
        self, wanted: str | Callable[[], object], limit_ms: float = 10_000, every_ms: float = 10
    ) -> float:
        """Waits for words on the screen, or for a function to give true. Says how long it took."""
        if not (isinstance(wanted, str) or callable(wanted)):
            raise Problem("Wait for words, or for a function such as lambda: device.led.")
        if not duration(every_ms):
            raise Problem("every_ms must be more than 0.")
        start, waited = self.now, 0.0
        while not (wanted() if callable(wanted) else self.shows(wanted)):
            if waited >= duration(limit_ms) or not self.powered:
                __tracebackhide__ = True
                name = repr(wanted) if isinstance(wanted, str) else "What was waited for"
                raise AssertionError(f"{name} did not come within {limit_ms} ms.")
            self.advance(min(every_ms, limit_ms - waited))
            waited += every_ms
        took = self.now - start
        self.settle()
        return took

    def cycle(self) -> None:
        """Switches off and on, reading the firmware's files again. Keys that are down stay so."""
        self.board.store_files()
        self.switch_on()

    def set_volts(self, volts: float, pin: int | None = None) -> None:
        """Sets the battery, as VSYS has it, until the next power-on. Or sets a pin of the ADC."""
        if pin is None:
            self.circuit.vsys = volts
        elif pin in (26, 27, 28):
            self.volts[pin] = self.circuit.volts[pin] = volts
        else:
            raise Problem(f"The ADC cannot read pin {pin!r}. Use 26, 27 or 28.")

    def set_pin(self, gpio: int, high: bool | None) -> None:
        """Holds an input high or low, as a sensor would. None lets go."""
        was, level = self.forced.get(pin_numbered(gpio)), None if high is None else bool(high)
        if level != was:
            self.chatter(gpio, lambda it: self.circuit.force(gpio, level if it else was))
        self.forced[gpio] = level
        self.circuit.force(gpio, level)

    def attach(self, part: Part, address: int) -> None:
        """Adds an I2C part for good. A program that has crashed without it is started again."""
        if not (hasattr(part, "read") and hasattr(part, "write")):
            raise Problem("An I2C part needs the methods read(count) and write(data).")
        if address not in range(0x08, 0x78) or address == self.panel.address:
            raise Problem("Give an I2C address from 0x08 to 0x77, and not the display's.")
        self.parts[address] = Attached(part)
        if self.error:
            self.cycle()

    # Faults

    def cut_power(self, at_write: int = 1) -> None:
        """The power will fail in this write to the disk from now, and stay off until `cycle`."""
        if not isinstance(at_write, int) or at_write < 1:
            raise Problem(f"There is no write {at_write!r}. Writes count from 1.")
        self.board.fatal_write = self.writes + at_write

    def fill_disk(self) -> None:
        """Switches off, leaves no room for another file, and switches on."""
        self.storage.full = True
        self.cycle()

    def free_disk(self) -> None:
        self.storage.full = False
        self.cycle()

    def bounce(self, key: str | int, times: int = 4, ms: float = 1) -> None:
        """From now on a key, or a pin given by its number, chatters this often whenever it moves,
        with gaps of up to `ms`."""
        if not isinstance(times, int) or times < 0:
            raise Problem(f"A key cannot bounce {times!r} times. Give a whole number, 0 or more.")
        contact = pin_numbered(key) if isinstance(key, int) else key_named(key)
        self.bouncing[contact] = times, duration(ms)

    def jam(self, key: str, down: bool = True) -> None:
        """Sticks the key's contact closed, or open. No time passes."""
        self.jammed[key_named(key)] = down
        self.update_key(key_named(key))

    def unjam(self, key: str) -> None:
        self.jammed.pop(key_named(key), None)
        self.update_key(key_named(key))

    # The firmware's own modules

    def module(self, name: str) -> ModuleType:
        """The one that is running, until the next power-on."""
        try:
            return self.program().load(name)
        except ImportError as error:
            raise Problem(f"Cannot import {name}: {error}.") from None

    def patch(self, name: str, value: object) -> None:
        """Replaces such as "mastermind.app.DIM_MS", now and at each later power-on."""
        try:
            self.program().patch(name, value)
        except (ImportError, AttributeError) as error:
            raise Problem(f"The firmware has nothing called {name}: {error}.") from None

    # What there is to see

    @property
    def screen(self) -> Screen:
        return read_screen(self.panel, self.font)

    @property
    def led(self) -> bool:
        return self.circuit.led

    @property
    def serial(self) -> str:
        """All that the firmware has printed since power-on."""
        return self.board.serial

    @property
    def error(self) -> str:
        """The traceback, if the firmware has crashed. A test that reads one is expecting it."""
        if error := self.board.error:
            self.board.mark_errors_read()
        return error

    @property
    def unread_errors(self) -> list[str]:
        """The tracebacks, from any power-on, that `error` was never asked about."""
        return self.earlier_errors + self.board.unread_errors

    @property
    def now(self) -> float:
        """Milliseconds since power-on."""
        return self.circuit.now()

    @property
    def powered(self) -> bool:
        return self.board.powered

    @property
    def writes(self) -> int:
        """How many there have been to the disk since power-on."""
        return self.board.writes

    @property
    def tones(self) -> list[Tone]:
        return self.circuit.tones

    def pin(self, gpio: int) -> bool:
        return self.circuit.levels[pin_numbered(gpio)]

    def edges(self, gpio: int) -> list[Edge]:
        """When the pin has changed since power-on, and to what."""
        return list(self.circuit.edges[pin_numbered(gpio)])

    def duty(self, gpio: int) -> float:
        """For how much of the time the chip drives the pin high, from 0 to 1."""
        return self.circuit.duty_on(pin_numbered(gpio))

    def read(self, name: str) -> bytes:
        """A file on the device."""
        try:
            return self.board.read(name.lstrip("/"))
        except (OSError, KeyError):
            raise Problem(f"There is no file {name} on the device.") from None

    def neopixels(self, gpio: int) -> list[tuple[int, ...]]:
        return [tuple(colour) for colour in self.circuit.pixels.get(pin_numbered(gpio), [])]

    def png(self) -> bytes:
        from mastermind_sim.panel.picture import png_of

        return png_of(self.panel)

    def save_png(self, path: Path | str) -> None:
        Path(path).write_bytes(self.png())

    @property
    def saved(self) -> State | None:
        """What would be there after switching off and on."""
        self.board.store_files()
        return state_in(self.storage.files, self.bare.load)

    def close(self) -> None:
        self.board.store_files()
        self.put_away()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __deepcopy__(self, _: object) -> Self:
        """A copy of an attached part is still on this device."""
        return self

    # The inside

    def settle(self) -> None:
        """Only the game is known to finish what it does. Any other program is left as it is."""
        if self.is_game:
            self.board.settle()

    def save(self, files: dict[str, bytes]) -> None:
        self.storage.keep(self.storage.files | files)

    def press_extra(self, key: str) -> None:
        game, screen = (state := self.saved) and state.game, self.screen
        rules = game.rules if game else CLASSIC
        played = sum(map(screen.has_key_pegs, range(GUESSES)))
        if game and screen.rows and (screen.rows, played) != (rules.rows, len(game.lines)):
            rules = Rules(screen.rows, 8, True, GUESSES)  # another game shows, as in a retry
        if key == "r5" and rules.rows == 5:
            self.press("r4" if self.screen.picked == 3 else "r4 r4")
        elif key == "r5":
            raise Problem(f"There is no row 5 in this game, which has {rules.rows} rows.")
        elif key in self.circuit.keys:  # as on a keypad
            for closed, ms in (True, TAP_MS), (False, GAP_MS):
                self.circuit.set_key(key, closed)
                self.wait(ms)
        elif rules.pegs <= 6:
            raise Problem(f"There is no peg {key} in this game, which has pegs 1 to {rules.pegs}.")
        elif len(self.keys) == 10:
            raise Problem(f"A ten-key build cannot type peg {key}. Use rules with 6 pegs at most.")
        else:
            self.hold(EXTRA_KEYS[key])

    def return_to_first_game(self) -> None:
        """Like `cycle`, but a game that was set by hand begins again if it has ended."""
        game = state.game if (state := self.saved) else None
        self.switch_on(to_first_game=not game or game.over() or game.counts)

    def set_first_game(self, load: Loader) -> None:
        state = state_in(self.storage.files, load)
        self.save(first_game(**self.first_game, state=state, load=load))

    def shows(self, words: str) -> bool:
        screen = self.screen
        return words in screen or words in screen.words or words in screen.side

    def put_away(self) -> None:
        if hasattr(self, "board"):
            self.board.switch_off()
        self.storage.close()

    def switch_on(self, to_first_game: bool = False, language: str | None = None) -> None:
        if before := getattr(self, "board", None):
            self.earlier_errors = self.unread_errors
            before.mark_errors_read()
            before.switch_off()
        self.is_game = self.firmware.is_game
        if not self.firmware.built_in:
            for name, path in self.firmware.paths().items():
                if name.endswith(".py"):
                    require_utf8(name, path.read_bytes())
        self.font = self.firmware.font()
        self.bare = BareBoard(self.firmware, self.patches)
        if to_first_game and self.first_game:
            try:
                self.set_first_game(self.bare.load)
            except Exception:  # if a maker's copy is at fault, its error screen will say so
                self.set_first_game(import_module)
        if language:
            self.save(in_language(self.storage.files, language, self.bare.load))
        self.circuit = self.wire_up(self.bare.config)
        self.keys = tuple(key for key in KEYS if key in self.circuit.keys)
        for key in self.keys:
            self.update_key(key)
        for gpio, level in self.forced.items():
            self.circuit.force(gpio, level)
        self.circuit.volts |= self.volts
        self.circuit.parts = self.parts
        self.board = self.make_board()
        if not self.is_game:
            self.board.restless, self.board.limit_ms = True, START_MS
        self.board.settle()

    def wire_up(self, config: object) -> Circuit:
        if not self.is_game:  # the handheld's own wiring, but for what a config.py says of it
            names = vars(BareBoard(Firmware()).config) | getattr(config, "__dict__", {})
            ours = (*wiring.ALL_PINS, "KEYS_TO", "OLED_CHIP")
            config = SimpleNamespace(**{name: names[name] for name in ours if name in names})
        chip = wiring.get(wiring.display_part(config), "OLED_CHIP")
        if not self.panel_given and chip != self.panel.controller:
            self.panel = Panel(chip)
        self.panel.reset()
        return Circuit(config, self.panel, self.model, self.usb)

    def make_board(self) -> "DesktopBoard | EmulatedBoard":
        parts = self.firmware, self.storage, self.circuit, self.noise
        if not self.pico:
            return DesktopBoard(*parts, self.patches)
        from mastermind_sim.emulator.board import EmulatedBoard

        before = getattr(self, "board", None)
        return EmulatedBoard(*parts, before=before, heap_kb=self.heap_kb)

    def program(self) -> Program:
        if not isinstance(self.board, DesktopBoard):
            raise Problem("The emulated Pico's modules are out of reach. Edit a copy instead.")
        return self.board.program

    def set_key(self, key: str, down: bool) -> None:
        key = key_named(key)
        if key in self.keys and key not in self.jammed and down != (key in self.held):
            self.chatter(key, lambda moved: self.circuit.set_key(key, moved == down))
        (self.held.add if down else self.held.discard)(key)
        self.update_key(key)

    def update_key(self, key: str) -> None:
        if key in self.keys:
            self.circuit.set_key(key, self.jammed.get(key, key in self.held))

    def chatter(self, contact: str | int, move: Callable[[bool], None]) -> None:
        """`move` takes a key or a pin to its new place, or back to its old one."""
        times, ms = self.bouncing.get(contact, (0, 0))
        for moved in (True, False) * times:
            move(moved)
            self.advance(self.bounce_noise.uniform(ms / 10, ms))
