"""Types that any file may name in an annotation, with no import. Only type checkers read this.

MicroPython never evaluates an annotation, and has no `typing` module to import them from.
"""

from array import array as array
from collections.abc import Callable as Callable
from collections.abc import Generator as Generator
from collections.abc import Iterable as Iterable
from collections.abc import Iterator as Iterator
from collections.abc import Sequence as Sequence
from typing import Any as Any
from typing import BinaryIO as BinaryIO
from typing import Protocol

from machine import I2C, SoftSPI, Timer
from machine import Pin as Pin

from mastermind.clock import Clock as Clock
from mastermind.drivers.buzzer import Buzzer as Buzzer
from mastermind.drivers.display import Oled as Oled
from mastermind.drivers.keys import Keys as Keys
from mastermind.engine.game import Game as Game
from mastermind.engine.rules import Line as Line
from mastermind.engine.rules import Rules as Rules
from mastermind.engine.solver.verdict import Judgement as Judgement
from mastermind.kit.pictures import Drawing as Drawing
from mastermind.kit.pictures import Picture as Picture
from mastermind.play import Session as Session
from mastermind.play.mode import Mode as Mode
from mastermind.save import State as State
from mastermind.ui import Screen as Screen
from mastermind.ui import Ui as Ui

Action = Callable[[], object]
Lines = Sequence[tuple[str, int, int]]  # a guess, its blacks and its whites

class Bus(Protocol):
    """The wires to a display: an `I2cBus` or an `SpiBus`."""

    advice: str

    def open(self) -> bool: ...
    def command(self, commands: bytes) -> bool: ...
    def draw(self, page: int, column: int, pixels: bytes | memoryview) -> bool: ...
    def says_off(self) -> bool: ...

class Hardware(Protocol):
    """pico.py's `Pico`."""

    saves: str  # the folder for the save file
    stays_awake: bool  # a maker's timer or UART needs the clocks that lightsleep would stop
    work_pending: bool  # a key has moved, or an add-on has asked for something: do not sleep
    sounding: bool  # a tune is under way: do not use lightsleep

    def config(self) -> object:
        """Runs config.py."""

    def ticks(self) -> int:
        """Milliseconds, wrapping round at 2**30."""

    def ticks_us(self) -> int:
        """Microseconds, wrapping round in the same way."""

    def timer(self) -> Timer: ...
    def random(self) -> int:
        """A large number that nobody can predict."""

    def key(self, gpio: int, to_3v3: bool) -> Pin:
        """An input, pulled away from what its key joins it to."""

    def keypad_row(self, gpio: int) -> Pin:
        """An output that pulls low at 0, and lets go at 1."""

    def output(self, gpio: int, level: int) -> Pin: ...
    def pulse_low(self, gpio: int) -> None: ...
    def i2c(self, sda: int, scl: int) -> I2C:
        """A freshly started bus."""

    def spi(self, sck: int, mosi: int, spare: int) -> SoftSPI:
        """It has to be given a pin to listen on, which is free for another use afterwards."""

    def tone(self, gpio: int, hertz: int) -> None:
        """Starts a square wave, or stops it if `hertz` is 0."""

    def led(self, lit: int) -> None: ...
    def millivolts(self) -> int | None:
        """The battery's voltage. None on USB, and on a board that cannot measure it."""

    def rename(self, old: str, new: str) -> None:
        """Replaces `new`, all at once."""
