"""All that there is to see at one moment. The window and the terminal draw nothing else."""

from dataclasses import dataclass, field

from mastermind.blame import describe
from mastermind_sim.device import KEYS, Device
from mastermind_sim.panel import DARK, LIT, PAGES, WIDTH
from mastermind_sim.play.extras import Extra, extras_in
from mastermind_sim.screen import Cell, Screen

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class View:
    pages: tuple[bytes, ...] = (bytes(WIDTH),) * PAGES
    text: Screen = field(default_factory=lambda: Screen([[Cell(" ")] * 16] * PAGES))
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
