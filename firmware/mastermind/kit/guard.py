"""What a maker gets from `import machine`: the real one, but it refuses to take the game's pins."""

# pyright: reportAssignmentType=false, reportMissingModuleSource=false
import sys

import umachine as real  # this name always means the one that is built in
from umachine import *  # type: ignore  # noqa: F403

from mastermind.drivers.display import ADDRESSES
from mastermind.drivers.parts import pins
from mastermind.play import Session

session: "Any" = Session.running
config = session.hardware.config()
JOBS = {
    "the key for row {}": ("ROW_KEYS",),
    "the key for peg {}": ("PEG_KEYS",),
    "the OK key": ("OK_KEY",),
    "the MENU key": ("MENU_KEY",),
    "the keypad's": ("KEYPAD_ROWS", "KEYPAD_COLUMNS"),
    "the buzzer, which kit.beep plays": ("BUZZER",),
    "the display's": ["OLED_" + it for it in ("SDA", "SCL", "SCK", "MOSI", "DC", "CS", "RESET")],
}
TAKEN = {
    gpio: job.format(number)
    for job, names in JOBS.items()
    for number, gpio in enumerate(pins(config, *names), 1)
}
FREE = [gpio for gpio in list(range(23)) + [26, 27, 28] if gpio not in TAKEN]
NUMBERS = {real.Pin(gpio): gpio for gpio in FREE + list(TAKEN)}
BUS = pins(config, "OLED_SDA", "OLED_SCL")  # which other I2C parts may share


def __getattr__(name: str) -> object:
    return getattr(real, name)


def number_of(pin: "Any") -> int:
    return pin.gpio if isinstance(pin, BusPin) else NUMBERS.get(real.Pin(pin), -1)


def refuse(gpio: int, why: str, free: list[int] = FREE) -> None:
    runs = zip([it for it in free if it - 1 not in free], [it for it in free if it + 1 not in free])
    words = [f"{first}-{last}" if first < last else str(first) for first, last in runs]
    raise ValueError(f"GP{gpio} {why}. Free pins: " + " ".join(words))


def check(*wanted: object) -> None:
    for gpio in map(number_of, wanted):
        if gpio in TAKEN:
            refuse(gpio, "is " + TAKEN[gpio])


def check_usual(part: str, number: int, named: dict, **usual: tuple[int, int]) -> None:
    """A bus that is not given a pin takes its usual one."""
    for name, gpios in usual.items():
        if name not in named and gpios[number % 2] in TAKEN:
            gpio = gpios[number % 2]
            refuse(gpio, f"is {TAKEN[gpio]}, so give {part} another as {name}=")
        check(named.get(name) or gpios[number % 2])


def noted(address: int) -> int:
    """After a maker has written to the display, the game sets it up again."""
    if address in ADDRESSES:
        session.addons.display_spoilt = session.hardware.work_pending = True
    return address


class BusPin:
    """One of the display's two I2C pins. It can be handed to I2C, and is good for nothing else."""

    def __init__(self, gpio: int) -> None:
        self.gpio = gpio

    def __getattr__(self, _name: str) -> None:
        check(self)


class NamedPins:
    def __init__(self, table: str) -> None:
        self.table = table

    def __getattr__(self, name: str) -> object:
        return Pin(getattr(getattr(real.Pin, self.table), name))


class Pin(real.Pin):
    board: "Any" = NamedPins("board")
    cpu: "Any" = NamedPins("cpu")

    def __new__(cls, id: "Any", *settings: "Any", **named: "Any") -> "Any":
        """Gives a real Pin, since MicroPython's own drivers take nothing else."""
        if number_of(id) in BUS and not (settings or named):
            return BusPin(number_of(id))
        check(id)
        return real.Pin(id, *settings, **named) if cls is Pin else object.__new__(cls)


if sys.implementation.version >= (1, 24):  # until then, super() took no named arguments

    class PWM(real.PWM):
        def __init__(self, pin: "Any", *settings: "Any", **named: "Any") -> None:
            check(pin)
            for buzzer in pins(config, "BUZZER"):  # the pins of a PWM slice share one frequency
                free = [gpio for gpio in FREE if gpio // 2 % 8 != buzzer // 2 % 8]
                if number_of(pin) in FREE and number_of(pin) not in free:
                    refuse(number_of(pin), "shares its PWM with the buzzer", free)
            super().__init__(pin, *settings, **named)

    class Timer(real.Timer):
        def __init__(self, *settings: "Any", **named: "Any") -> None:
            session.hardware.stays_awake = True
            super().__init__(*settings, **named)

    class I2C(real.I2C):
        def __init__(self, id: int = 0, **named: "Any") -> None:
            if BUS and id == BUS[0] // 2 % 2:  # one controller cannot serve two pairs of pins
                sda, scl = named.get("sda", BUS[0]), named.get("scl", BUS[1])
                if [number_of(sda), number_of(scl)] != BUS:
                    cure = f"Use its GP{BUS[0]} and GP{BUS[1]}, or I2C({1 - id}), or SoftI2C."
                    raise ValueError(f"I2C({id}) is the display's. {cure}")
                named["sda"], named["scl"] = map(real.Pin, BUS)
            else:
                check_usual("I2C", id, named, sda=(4, 6), scl=(5, 7))
            super().__init__(id, **named)

        def writeto(self, address: int, *rest: "Any") -> int:
            return super().writeto(noted(address), *rest)

        def writevto(self, address: int, *rest: "Any") -> int:
            return super().writevto(noted(address), *rest)

        def writeto_mem(self, address: int, *rest: "Any", **named: "Any") -> None:
            super().writeto_mem(noted(address), *rest, **named)

    class SoftI2C(real.SoftI2C):
        def __init__(self, scl: "Any", sda: "Any", **named: "Any") -> None:
            if number_of(sda) in BUS:
                raise ValueError(f"To share the display's pins, use I2C({BUS[0] // 2 % 2}).")
            check(scl, sda)
            super().__init__(scl, sda, **named)

    class SPI(real.SPI):
        def __init__(self, id: int = 0, *settings: "Any", **named: "Any") -> None:
            check_usual("SPI", id, named, sck=(18, 10), mosi=(19, 11), miso=(16, 8))
            super().__init__(id, *settings, **named)


if sys.implementation.version >= (1, 24) and hasattr(real, "UART"):  # it is not simulated

    class UART(real.UART):
        def __init__(self, id: int, *settings: "Any", **named: "Any") -> None:
            check_usual("UART", id, named, tx=(0, 4), rx=(1, 5))
            session.hardware.stays_awake = True
            super().__init__(id, *settings, **named)
