"""What a maker has added: whatever the firmware does with the pins that config.py leaves free."""

from typing import Literal, NamedTuple

from mastermind_sim.circuit import Circuit, Drive

FREE_PINS = (*range(23), 26, 27, 28)  # the others are the Pico's own
FULL_VOLTS = 3.3
INPUTS = (Drive.INPUT, Drive.PULL_UP, Drive.PULL_DOWN)
OUTPUTS = (Drive.HIGH, Drive.LOW, Drive.PWM)


class Extra(NamedTuple):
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
