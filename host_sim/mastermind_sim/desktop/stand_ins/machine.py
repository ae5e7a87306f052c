"""MicroPython's `machine` for the RP2040, as far as it is simulated.

Like the other files here, it is run afresh for each `Program`, which it is handed as `program`.
"""

import errno
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from types import SimpleNamespace
from typing import Any, ClassVar

from mastermind_sim.circuit import GPIOS, Drive
from mastermind_sim.circuit.models import RADIO_PINS
from mastermind_sim.desktop.chip import Chip, NotSimulated, Reset, whole
from mastermind_sim.desktop.pausing import pausable

_chip: Chip = globals()["program"].chip
_circuit = _chip.circuit
_names = {f"GP{gpio}": gpio for gpio in GPIOS} | (RADIO_PINS if _circuit.model.radio else {})
if _circuit.model.led is not None:
    _names["LED"] = _circuit.model.led
_MOST_SCHEDULED = 8


class _Part:
    def __getattr__(self, name: str) -> Any:
        raise NotSimulated(f"{type(self).__name__}.{name}")


class Pin(_Part):
    IN, OUT, OPEN_DRAIN, ALT = 0, 1, 2, 3
    PULL_UP, PULL_DOWN = 1, 2
    IRQ_FALLING, IRQ_RISING = 4, 8
    board: ClassVar[SimpleNamespace]
    _all: ClassVar[dict[int, "Pin"]] = {}

    _gpio: int
    _mode: int | None = None
    _pull: int | None = PULL_DOWN
    _high = False
    _flags = _latched = 0

    def __new__(cls, id: "int | str | Pin", *_: object, **__: object) -> "Pin":
        """There is one object for each pin."""
        if isinstance(id, Pin):
            return id
        if isinstance(id, str) and id not in _names:
            raise ValueError(f'unknown named pin "{id}"')
        if not isinstance(id, str) and id not in GPIOS:
            raise ValueError("invalid pin")
        gpio = _names[id] if isinstance(id, str) else id
        if gpio not in cls._all:
            cls._all[gpio] = super().__new__(cls)
            cls._all[gpio]._gpio = gpio
        return cls._all[gpio]

    def __init__(self, id: "int | str | Pin", *settings: Any, **named: Any) -> None:
        if settings or named:
            self.init(*settings, **named)

    def init(
        self,
        mode: int | None = None,
        pull: int | None = None,
        *,
        value: object = None,
        alt: int = 5,
    ) -> None:
        if mode is not None:
            self._mode = mode
        if mode == Pin.OPEN_DRAIN and value is None:
            self._high = True
        elif mode in (Pin.OUT, Pin.OPEN_DRAIN) and value is not None:
            self._high = bool(value)
        self._pull = pull
        self._apply()

    def value(self, level: object = ...) -> int | None:
        if level is ...:
            _chip.poll()
            return int(_circuit.levels[self._gpio])
        self._high = bool(level)
        self._apply()
        return None

    __call__ = value

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)

    high, low = on, off

    def toggle(self) -> None:
        self.value(not self._high)

    def irq(self, handler: Any = ..., trigger: int = 12, hard: bool = False) -> SimpleNamespace:
        """With no handler, it changes nothing. `flags` gives the edges behind the latest call."""
        if self._gpio not in GPIOS:
            raise ValueError("expecting a regular GPIO Pin")
        if handler is not ...:
            self._handler, self._trigger, self._hard = handler, trigger if handler else 0, hard
            _chip.on_pin[self._gpio] = self._on_edge
        return SimpleNamespace(flags=lambda: self._flags)

    def _on_edge(self, level: bool) -> None:
        if edge := self._trigger & (Pin.IRQ_RISING if level else Pin.IRQ_FALLING):
            self._latched |= edge
            _interrupt(self._call, self._hard)

    def _call(self) -> None:
        self._flags, self._latched = self._latched or self._flags, 0
        if self._handler:
            self._handler(self)

    def __repr__(self) -> str:
        return f"Pin(GPIO{self._gpio})"

    def _apply(self) -> None:
        if self._mode == Pin.ALT and self._gpio in PWM._on_pin:
            return
        PWM._on_pin.pop(self._gpio, None)
        if self._mode == Pin.OUT or (self._mode == Pin.OPEN_DRAIN and not self._high):
            drive = Drive.HIGH if self._high else Drive.LOW
        else:
            pulls = {Pin.PULL_UP: Drive.PULL_UP, Pin.PULL_DOWN: Drive.PULL_DOWN}
            drive = pulls.get(self._pull or 0, Drive.INPUT)
        _circuit.drive(self._gpio, drive)
        _chip.serve()


Pin.board = SimpleNamespace(**{name: Pin(name) for name in _names})


def _interrupt(job: Callable[[], object], hard: bool) -> None:
    if hard and job not in _chip.hard:
        _chip.hard.append(job)
    elif not hard and len(_chip.soft) < _MOST_SCHEDULED:
        _chip.soft.append(job)


class PWM(_Part):
    """Pins come in pairs, such as GP18 and GP19, which share one frequency."""

    _on_pin: ClassVar[dict[int, "PWM"]] = {}
    _hertz: ClassVar[dict[int, int]] = {}
    _running: ClassVar[dict[int, bool]] = {}

    def __init__(self, pin: Pin | int, freq: int | None = None, **duty: int) -> None:
        self._gpio = Pin(pin)._gpio
        if self._gpio not in GPIOS:
            raise ValueError("expecting a regular GPIO Pin")
        self._pair = self._gpio // 2 % 8
        self._duty = 0.0
        self._on_pin[self._gpio] = self
        Pin(pin)._mode = Pin.ALT
        self.init(freq, **duty)

    def init(
        self, freq: int | None = None, *, duty_u16: int | None = None, duty_ns: int | None = None
    ) -> None:
        for set_it, value in (self.freq, freq), (self.duty_u16, duty_u16), (self.duty_ns, duty_ns):
            set_it(value)
        self._apply()

    def freq(self, hertz: int | None = None) -> int | None:
        if hertz is None:
            return self._hertz.get(self._pair, 0)
        if whole(hertz) < 8:
            raise ValueError("freq too small")
        self._hertz[self._pair] = hertz
        return self._apply()

    def duty_u16(self, duty: int | None = None) -> int | None:
        if duty is None:
            return round(self._duty * 65535)
        self._duty = max(0, min(1, whole(duty) / 65535))
        return self._apply()

    def duty_ns(self, ns: int | None = None) -> int | None:
        period = 1e9 / self._hertz.get(self._pair, 1907)
        if ns is None:
            return round(self._duty * period)
        return self.duty_u16(round(whole(ns) / period * 65535))

    def deinit(self) -> None:
        self._apply(running=False)

    def _apply(self, running: bool = True) -> None:
        self._running[self._pair] = running
        for gpio, pwm in self._on_pin.items():
            hertz = self._hertz.get(pwm._pair, 0) if self._running.get(pwm._pair) else 0
            _circuit.set_pwm(gpio, hertz, pwm._duty if hertz else 0)


class _Registers(dict[int, int]):
    """Only the two that the game uses: which PWM slices are running, and USB's control."""

    def __missing__(self, address: int) -> int:
        if address != 0x400500A0:
            raise NotSimulated(f"mem32[{address:#x}]")
        return sum({1 << gpio // 2 % 8 for gpio, (hertz, _) in _circuit.pwm.items() if hertz})


mem32 = _Registers({0x5011004C: 1 << 16})


class ADC(_Part):
    CORE_TEMP = 4

    def __init__(self, source: Pin | int) -> None:
        is_channel = isinstance(source, int) and 0 <= source <= 4
        self._gpio = 26 + source if isinstance(source, int) and is_channel else Pin(source)._gpio
        if not 26 <= self._gpio <= 30:
            raise ValueError("Pin doesn't have ADC capabilities")
        if not is_channel:
            Pin(source, Pin.IN)

    def read_u16(self) -> int:
        _chip.poll()
        bits = _circuit.sample(self._gpio)
        return bits << 4 | bits >> 8


class SoftI2C(_Part):
    _NO_ANSWER = errno.ENODEV

    def __init__(self, scl: Pin | int, sda: Pin | int, *, freq: int = 0, timeout: int = 0) -> None:
        gpios = [Pin(pin, Pin.ALT, Pin.PULL_UP)._gpio for pin in (sda, scl)]
        self._find = partial(_circuit.begin_transfer, *gpios)

    def scan(self) -> list[int]:
        return [address for address in range(0x08, 0x78) if self._find(address)]

    def writeto(self, address: int, data: bytes, stop: bool = True) -> int:
        self._transfer(address, data=bytes(data))
        return len(data)

    def writevto(self, address: int, parts: Iterable[bytes], stop: bool = True) -> int:
        return self.writeto(address, b"".join(parts))

    def writeto_mem(self, address: int, register: int, data: bytes, *, addrsize: int = 8) -> None:
        self.writeto(address, register.to_bytes(addrsize // 8) + data)

    def readfrom(self, address: int, count: int, stop: bool = True) -> bytes:
        return self._transfer(address, count=count)

    def readfrom_into(self, address: int, buffer: bytearray, stop: bool = True) -> None:
        buffer[:] = self.readfrom(address, len(buffer))

    def readfrom_mem(self, address: int, register: int, count: int, **size: int) -> bytes:
        self.writeto_mem(address, register, b"", **size)
        return self.readfrom(address, count)

    def readfrom_mem_into(self, address: int, register: int, buffer: Any, **size: int) -> None:
        buffer[:] = self.readfrom_mem(address, register, len(buffer), **size)

    def _transfer(self, address: int, data: bytes = b"", count: int = 0) -> bytes:
        with suppress(OSError):  # a part that fails is one that does not answer
            if target := self._find(address):
                target.write(data)
                _circuit.end_transfer()
                return target.read(count) if count else b""
        raise OSError(self._NO_ANSWER, errno.errorcode[self._NO_ANSWER])


class I2C(SoftI2C):
    _NO_ANSWER = errno.EIO

    def __init__(
        self, id: int = 0, *, scl: Any = None, sda: Any = None, freq: int = 0, timeout: int = 0
    ) -> None:
        if id not in (0, 1):
            raise ValueError(f"I2C({id}) doesn't exist")
        scl, sda = 5 + 2 * id if scl is None else scl, 4 + 2 * id if sda is None else sda
        for name, pin, place in ("SCL", scl, 1), ("SDA", sda, 0):
            if Pin(pin)._gpio % 4 != 2 * id + place:
                raise ValueError(f"bad {name} pin")
        super().__init__(scl, sda)


class SoftSPI(_Part):
    """Nothing that is simulated answers on SPI, so a read gives the level of MISO."""

    MSB, LSB = 1, 0

    def __init__(self, baudrate: int = 0, *, sck: Any, mosi: Any, miso: Any, **format: int) -> None:
        self._sck, self._mosi = (Pin(pin, Pin.OUT)._gpio for pin in (sck, mosi))
        self._miso = Pin(miso, Pin.IN)._gpio
        self.init(**format)

    def init(
        self,
        baudrate: int = 0,
        *,
        polarity: int = 0,
        phase: int = 0,
        bits: int = 8,
        firstbit: int = MSB,
    ) -> None:
        if (bits, firstbit) != (8, self.MSB):
            raise NotSimulated("SPI other than eight bits, highest first,")

    def deinit(self) -> None:
        """The pins stay as they are, as on a board."""

    def write(self, data: bytes) -> None:
        _circuit.spi_write(self._sck, self._mosi, bytes(data))

    def read(self, count: int, write: int = 0) -> bytes:
        self.write(bytes([write]) * count)
        return bytes([0xFF * _circuit.levels[self._miso]]) * count

    def readinto(self, buffer: bytearray, write: int = 0) -> None:
        buffer[:] = self.read(len(buffer), write)

    def write_readinto(self, data: bytes, buffer: bytearray) -> None:
        self.write(data)
        buffer[:] = bytes([0xFF * _circuit.levels[self._miso]]) * len(buffer)


class SPI(SoftSPI):
    def __init__(self, id: int = 0, baudrate: int = 0, **settings: Any) -> None:
        if id not in (0, 1):
            raise ValueError(f"SPI({id}) doesn't exist")
        for name, usual in ("sck", (18, 10)), ("mosi", (19, 11)), ("miso", (16, 8)):
            if settings.get(name) is None:
                settings[name] = usual[id]
            gpio = Pin(settings[name])._gpio
            if gpio // 8 % 2 != id or gpio % 4 != usual[id] % 4:
                raise ValueError(f"bad {name.upper()} pin")
        super().__init__(**settings)


class Timer(_Part):
    ONE_SHOT, PERIODIC = 0, 1

    def __init__(self, id: int = -1, **settings: Any) -> None:
        if id != -1:
            raise ValueError("Timer doesn't exist")
        if settings:
            self.init(**settings)

    def init(
        self,
        *,
        mode: int = PERIODIC,
        callback: Callable[["Timer"], object] | None = None,
        period: int = 0xFFFFFFFF,
        freq: float | None = None,
        hard: bool = False,
    ) -> None:
        self._us = max(1, int(1e6 / freq) if freq else whole(period) * 1000)
        self._repeats, self._hard = mode == Timer.PERIODIC, hard
        self._job = partial(callback or id, self)
        _chip.alarms[self._ring] = _chip.now + self._us

    def deinit(self) -> None:
        _chip.alarms.pop(self._ring, None)

    def _ring(self) -> None:
        if self._repeats:
            _chip.alarms[self._ring] = _chip.now + self._us
        _interrupt(self._job, self._hard)


def bitstream(pin: Pin, encoding: int, timing: tuple[int, ...], data: bytes) -> None:
    """Whatever is sent is taken to be for NeoPixels, which want green first."""
    parts = [iter(data)] * 3
    _circuit.pixels[pin._gpio] = [(r, g, b) for g, r, b in zip(*parts, strict=False)]


@pausable
async def idle() -> None:
    await _chip.sleep(1000, lightly=True)
    _chip.serve()


@pausable
async def lightsleep(ms: int | None = None) -> None:
    if ms is None:
        raise NotSimulated("lightsleep without a time")
    if whole(ms) >= 2**32 // 1000:
        raise ValueError("sleep too long")
    if ms <= 1:
        return await _chip.sleep(max(0, ms) * 1000)
    _circuit.set_asleep(True)
    await _chip.sleep(ms * 1000, lightly=True)
    _circuit.set_asleep(False)
    return _chip.serve()


def disable_irq() -> int:
    before, _chip.masked = _chip.masked, True
    return int(before)


def enable_irq(state: int) -> None:
    _chip.masked = bool(state)
    _chip.serve()


def reset() -> None:
    raise Reset
