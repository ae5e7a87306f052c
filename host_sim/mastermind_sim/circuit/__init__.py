"""All that is wired to the chip, pin by pin. Both interpreters run in this one model."""

from collections import defaultdict, deque
from collections.abc import Callable
from enum import Enum
from itertools import product
from typing import NamedTuple

from mastermind.drivers import wiring
from mastermind_sim.circuit.models import MODELS
from mastermind_sim.circuit.parts import Attached
from mastermind_sim.circuit.wires import I2cWires, PanelWires, SpiWires
from mastermind_sim.errors import Problem
from mastermind_sim.panel import Panel

Point = int | str  # a GPIO number, "GND" or "3V3"
Edge = tuple[float, bool]  # milliseconds since power-on, and the new level
Target = Panel | Attached  # on an I2C bus

GPIOS = range(30)
VSYS_PIN, RADIO_SELECT_PIN = 29, 25
SWITCH_NAMES = ("r1", "r2", "r3", "r4", "1", "2", "3", "4", "5", "6", "ok", "menu")
KEYPAD_NAMES = "1 2 3 r1  4 5 6 r2  7 8 9 r3  menu 0 ok r4"
REMEMBERED = 10_000  # of each pin's edges, and of the tones
FLOATING_VOLTS = 0.8  # which, on GP29, looks like a flat battery


class Drive(Enum):
    """What the chip does with a pin."""

    UNUSED = "unused"  # which pulls it down
    INPUT = "input"
    PULL_UP = "pull-up"
    PULL_DOWN = "pull-down"
    LOW = "low"
    HIGH = "high"
    PWM = "pwm"


class Tone(NamedTuple):
    gpio: int
    hertz: int
    start: float
    ms: float


class Circuit:
    """One power-on of a board that is wired as `config` says.

    If config.py is at fault there are no keys, and the display may be on its usual pins.
    """

    def __init__(
        self,
        config: object = None,
        panel: Panel | None = None,
        board: str = "pico",
        usb: bool = False,
    ) -> None:
        if board not in MODELS:
            raise Problem(f"There is no board '{board}'. The boards are {', '.join(MODELS)}.")
        self.model = MODELS[board]
        self.usb = usb
        self.now: Callable[[], float] = lambda: 0.0
        self.on_edge: Callable[[int, bool], None] = lambda _gpio, _level: None

        self.drives: dict[int, Drive] = defaultdict(lambda: Drive.UNUSED)
        self.levels: dict[int, bool] = defaultdict(bool)
        self.forced: dict[int, bool] = {}
        self.pulled_up: set[int] = set()  # by a resistor outside the chip
        self.joined: dict[Point, set[Point]] = defaultdict(set)
        self.edges: dict[int, deque[Edge]] = defaultdict(lambda: deque(maxlen=REMEMBERED))
        self.shorted = False  # whether high has ever been joined to low

        self.vsys = 4.8 if usb else 4.2
        self.volts: dict[int, float] = {}  # for the ADC
        self.sampled: set[int] = set()
        self.pwm: dict[int, tuple[int, float]] = {}  # hertz, and duty from 0 to 1
        self.pixels: dict[int, list[tuple[int, ...]]] = {}  # NeoPixels: red, green and blue
        self.sounding: dict[int, tuple[int, float]] = {}  # hertz, and since when
        self._tones: deque[Tone] = deque(maxlen=REMEMBERED)
        self.asleep = False  # in `lightsleep`
        self.sleeps = 0

        try:
            wiring.check(config)
            self.keys = keys_in(config)
            self.buzzer: int | None = wiring.get(config, "BUZZER")
            self.wired = wiring.pins(config, *wiring.ALL_PINS)
        except ValueError:
            self.keys, self.buzzer, self.wired = {}, None, list(GPIOS)
        self.parts: dict[int, Attached] = {}  # by address, on whichever bus asks
        self.panel = panel
        self.display: PanelWires | None = None
        if panel:
            shown = wiring.display_part(config)
            wires = SpiWires if wiring.pins(shown, *wiring.SPI) else I2cWires
            self.display = wires(self, panel, shown)
        if self.model.usb_sense is not None:
            self.force(self.model.usb_sense, usb)

    # What a test, or a player, does to it

    def set_key(self, key: str, down: bool) -> None:
        self.set_switch(*self.keys[key], down)

    def set_switch(self, one: Point, other: Point, closed: bool) -> None:
        """Joins or parts two points, as a switch or a wire does."""
        change = set.add if closed else set.discard
        change(self.joined[one], other)
        change(self.joined[other], one)
        self._update(one)
        self._update(other)

    def force(self, gpio: int, level: bool | None) -> None:
        """Holds a pin high or low, as a sensor would, unless the chip drives it. None lets go."""
        if level is None:
            self.forced.pop(gpio, None)
        else:
            self.forced[gpio] = level
        self._update(gpio)

    def lose_power(self) -> None:
        for gpio in list(self.drives):
            self.drive(gpio, Drive.UNUSED)
        self.pixels.clear()
        if self.panel:
            self.panel.reset()

    def pull_up(self, gpio: int) -> None:
        self.pulled_up.add(gpio)
        self._update(gpio)

    # What there is to see and hear

    @property
    def led(self) -> bool:
        return self.model.led is not None and self.drives[self.model.led] is Drive.HIGH

    @property
    def tones(self) -> list[Tone]:
        """Every square wave that a buzzer on its pin would have made heard, up to now."""
        unfinished = [self._tone_on(gpio) for gpio in self.sounding]
        return [*self._tones, *unfinished]

    def volts_on(self, gpio: int) -> float:
        if gpio in self.volts:
            return self.volts[gpio]
        if gpio == 30:
            return 0.706  # 27 degrees
        connected = not self.model.radio or self.drives[RADIO_SELECT_PIN] is Drive.HIGH
        if gpio == VSYS_PIN and self.model.battery_sense and connected:
            return self.vsys / 3
        level = self._level_of(self._net(gpio))
        return FLOATING_VOLTS if level is None else 3.3 * level

    def duty_on(self, gpio: int) -> float:
        """For how much of the time a pin is high."""
        if gpio in self.pwm:
            return 0.0 if self.asleep else self.pwm[gpio][1]
        return float(self.drives[gpio] is Drive.HIGH)

    def hertz_on(self, gpio: int | None) -> int:
        """The note that a buzzer on this pin would be playing, or 0."""
        return self.sounding[gpio][0] if gpio in self.sounding else 0

    # What the chip does to it

    def drive(self, gpio: int, drive: Drive) -> None:
        if self.drives[gpio] is not drive:
            self.drives[gpio] = drive
            if drive is not Drive.PWM and self.pwm.pop(gpio, None):
                self._listen(gpio)
            self._update(gpio)

    def set_pwm(self, gpio: int, hertz: int, duty: float) -> None:
        self.drive(gpio, Drive.PWM)
        self.pwm[gpio] = hertz, duty
        self._listen(gpio)

    def set_asleep(self, asleep: bool) -> None:
        """`lightsleep` stops the clock that PWM runs on."""
        self.asleep = asleep
        self.sleeps += asleep
        for gpio in self.pwm:
            self._listen(gpio)

    def begin_transfer(self, sda: int, scl: int, address: int) -> Target | None:
        """What answers on an I2C bus."""
        self.end_transfer()
        if isinstance(self.display, I2cWires) and self.display.answers(sda, scl, address):
            return self.display.panel
        return self.parts.get(address)

    def end_transfer(self) -> None:
        for part in self.parts.values():
            part.end()

    def spi_write(self, sck: int, mosi: int, data: bytes) -> None:
        if isinstance(self.display, SpiWires):
            self.display.spi_write(sck, mosi, data)

    def sample(self, gpio: int) -> int:
        """The ADC's twelve bits. Pin 30 stands for the chip's thermometer."""
        self.sampled.add(gpio)
        return max(0, min(4095, round(self.volts_on(gpio) / 3.3 * 4095)))

    # The inside

    def _net(self, point: Point) -> set[Point]:
        """All that is joined to a point. The power rails are ends, not ways through."""
        net, fresh = {point}, [point]
        while fresh:
            more = self.joined[fresh.pop()] - net
            net |= more
            fresh += [found for found in more if isinstance(found, int)]
        return net

    def _level_of(self, net: set[Point]) -> bool | None:
        """The strongest thing on a net decides it. None if it floats."""
        gpios = [point for point in net if isinstance(point, int)]
        drives = [self.drives[gpio] for gpio in gpios]
        low, high = "GND" in net or Drive.LOW in drives, "3V3" in net or Drive.HIGH in drives
        if low or high:
            self.shorted |= low and high
            return not low
        if forced := [self.forced[gpio] for gpio in gpios if gpio in self.forced]:
            return all(forced)
        if Drive.PULL_UP in drives or not self.pulled_up.isdisjoint(gpios):
            return True
        return False if Drive.PULL_DOWN in drives or Drive.UNUSED in drives else None

    def _update(self, point: Point) -> None:
        if not isinstance(point, int):
            return
        net = self._net(point)
        level = self._level_of(net)
        for gpio in net:
            # A pin that floats keeps its level.
            if isinstance(gpio, int) and level is not None and level != self.levels[gpio]:
                self.levels[gpio] = level
                self.edges[gpio].append((self.now(), level))
                self.on_edge(gpio, level)
                if self.display:
                    self.display.on_edge(gpio, level)

    def _listen(self, gpio: int) -> None:
        hertz, duty = self.pwm.get(gpio, (0, 0))
        heard = hertz if 0 < duty < 1 and 20 <= hertz <= 20_000 and not self.asleep else None
        if gpio in self.sounding and self.sounding[gpio][0] != heard:
            tone = self._tone_on(gpio)
            del self.sounding[gpio]
            if tone.ms >= 1:  # anything shorter came between setting the duty and the pitch
                self._tones.append(tone)
        if heard:
            self.sounding.setdefault(gpio, (heard, self.now()))

    def _tone_on(self, gpio: int) -> Tone:
        hertz, start = self.sounding[gpio]
        return Tone(gpio, hertz, start, self.now() - start)


def keys_in(config: object) -> dict[str, tuple[Point, Point]]:
    """The two points that each key joins."""
    rows, columns = (wiring.pins(config, name) for name in wiring.KEYPAD)
    if rows:
        crossings = zip(KEYPAD_NAMES.split(), product(rows, columns), strict=True)
        return {name: (row, column) for name, (row, column) in crossings}
    gpios, rail = wiring.pins(config, *wiring.SWITCHES), wiring.get(config, "KEYS_TO")
    return {name: (gpio, rail) for name, gpio in zip(SWITCH_NAMES, gpios, strict=False)}
