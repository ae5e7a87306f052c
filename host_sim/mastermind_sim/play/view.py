"""All that there is to see at one moment. The window and the terminal draw nothing else."""

from typing import Literal, NamedTuple

from mastermind.blame import describe
from mastermind_sim.circuit import Circuit, Drive
from mastermind_sim.device import KEYS, Device
from mastermind_sim.panel import DARK, LIT, PAGES, WIDTH
from mastermind_sim.screen import Cell, Screen

Colour = tuple[int, int, int]
FREE_PINS = (*range(23), 26, 27, 28)  # the others are the Pico's own
FULL_VOLTS = 3.3
INPUTS = (Drive.INPUT, Drive.PULL_UP, Drive.PULL_DOWN)
OUTPUTS = (Drive.HIGH, Drive.LOW, Drive.PWM)


class Extra(NamedTuple):
    """Something that a maker has wired to a pin that config.py leaves free."""

    kind: Literal["lamp", "strip", "key", "slider"]
    gpio: int
    level: float = 0  # from 0 to 1: how bright, whether pressed, or how far along
    hertz: int = 0  # if a buzzer on this pin would be sounding
    colours: tuple[tuple[int, ...], ...] = ()

    @property
    def caption(self) -> str:
        if self.kind == "slider":
            return f"GP{self.gpio}  {self.level * FULL_VOLTS:.1f} V"
        return f"{self.hertz} Hz" if self.hertz else f"GP{self.gpio}"


def extras_in(circuit: Circuit) -> tuple[Extra, ...]:
    """A program that is not the game may also have a lamp where the handheld has a key."""
    switches = {gpio for gpio, rail in circuit.keys.values() if isinstance(rail, str)}
    lamps = switches & {gpio for gpio, drive in circuit.drives.items() if drive in OUTPUTS}
    free = (gpio for gpio in FREE_PINS if gpio in lamps or gpio not in circuit.wired)
    return tuple(extra for gpio in free if (extra := extra_on(circuit, gpio)))


def extra_on(circuit: Circuit, gpio: int) -> Extra | None:
    drive = circuit.drives[gpio]
    if gpio in circuit.pixels:
        return Extra("strip", gpio, colours=tuple(circuit.pixels[gpio]))
    if gpio in circuit.pwm:
        return Extra("lamp", gpio, circuit.pwm[gpio][1], circuit.hertz_on(gpio))
    if drive in (Drive.HIGH, Drive.LOW):
        return Extra("lamp", gpio, drive is Drive.HIGH)
    if gpio in circuit.sampled:
        return Extra("slider", gpio, min(1, circuit.volts_on(gpio) / FULL_VOLTS))
    if drive in INPUTS:
        return Extra("key", gpio, circuit.levels[gpio] == pressed_level(circuit, gpio))
    return None


def pressed_level(circuit: Circuit, gpio: int) -> bool:
    """A key works against its pin's pull, as every tutorial wires it."""
    return circuit.drives[gpio] is not Drive.PULL_UP


class View(NamedTuple):
    pages: tuple[bytes, ...] = (bytes(WIDTH),) * PAGES
    text: Screen = Screen([[Cell(" ")] * 16] * PAGES)
    contrast: int = 0
    state: str = ""  # why the panel is dark, in words for the case
    power: bool = True
    led: bool = False
    hertz: int = 0  # of the handheld's own buzzer
    extras: tuple[Extra, ...] = ()
    keys: tuple[str, ...] = KEYS  # those that this build has
    held: frozenset[str] = frozenset()
    serial: str = ""
    error: str = ""
    notice: str = ""
    recording: bool = False

    @classmethod
    def of(cls, device: Device) -> "View":
        circuit, error = device.circuit, device.board.error
        asleep = device.is_game and not (device.panel.lit or error)
        return cls(
            pages=tuple(device.panel.pages()),
            text=device.screen,
            contrast=device.panel.contrast,
            state="Asleep: press any key" if asleep else "",
            led=device.led,
            hertz=circuit.hertz_on(circuit.buzzer),
            extras=extras_in(circuit),
            keys=device.keys or KEYS,
            held=frozenset(device.held),
            serial=device.serial,
            error=error and stopped(error),
        )

    @property
    def ink(self) -> Colour:
        """The colour of a lit pixel. An OLED at its lowest contrast is dim, not dark."""
        return mix(DARK, LIT, min(1, 0.2 + 0.9 * (self.contrast / 255) ** 0.3))


def stopped(traceback: str) -> str:
    return f"Error in {describe(traceback)}"


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The first colour with this share of the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
