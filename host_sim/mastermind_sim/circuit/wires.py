"""How a panel is joined to the circuit: by I2C or by SPI, with or without a reset wire.

A bus may hand over whole bytes, as the chip's own controllers do, or move the pins bit by bit.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mastermind.drivers import wiring
from mastermind_sim.panel import Panel

if TYPE_CHECKING:
    from mastermind_sim.circuit import Circuit, Target


class PanelWires:
    def __init__(self, circuit: "Circuit", panel: Panel, config: object) -> None:
        self.circuit = circuit
        self.panel = panel
        panel.now = lambda: circuit.now()
        self.reset_pin: int | None = wiring.get(config, "OLED_RESET")
        self.bits = self.byte = 0

    @property
    def listening(self) -> bool:
        held_in_reset = self.reset_pin is not None and not self.circuit.levels[self.reset_pin]
        return self.panel.plugged_in and not held_in_reset

    def on_edge(self, gpio: int, level: bool) -> None:
        if gpio == self.reset_pin and not level:
            self.panel.reset()

    def shift_in(self, gpio: int) -> None:
        self.byte = (self.byte << 1 | self.circuit.levels[gpio]) & 0xFF
        self.bits += 1


class I2cWires(PanelWires):
    def __init__(self, circuit: "Circuit", panel: Panel, config: object) -> None:
        super().__init__(circuit, panel, config)
        self.sda, self.scl = wiring.pins(config, *wiring.I2C)
        self.doing = ""  # within a transfer: "address", "write" or "read"
        self.target: Target | None = None
        self.reply = 0
        circuit.pull_up(self.sda)
        circuit.pull_up(self.scl)

    def answers(self, sda: int, scl: int, address: int) -> bool:
        return self.listening and (sda, scl) == (self.sda, self.scl) and self.panel.begin(address)

    def on_edge(self, gpio: int, level: bool) -> None:
        super().on_edge(gpio, level)
        try:
            if gpio == self.sda and self.circuit.levels[self.scl]:  # a start, or a stop
                self.doing, self.bits = "" if level else "address", 0
                self.circuit.end_transfer()
            elif gpio == self.scl and self.doing and level:
                self.shift_in(self.sda)
            elif gpio == self.scl and self.doing:
                self.circuit.force(self.sda, None if self.next_bit() else False)
        except OSError:  # a part that fails is one that does not answer
            self.doing = ""

    def next_bit(self) -> bool:
        """What the target puts on SDA as the clock falls. Each byte has a ninth bit, to say yes."""
        if self.bits == 8:
            return not self.acknowledges()
        if self.bits == 9:
            self.bits = 0
            if self.byte & 1:
                self.doing = ""
            elif self.doing == "address":
                self.doing = "read" if self.byte & 2 else "write"
            elif self.target and self.doing == "read":
                self.reply = self.target.status()
        return self.doing != "read" or bool(self.reply << self.bits & 0x80)

    def acknowledges(self) -> bool:
        if self.doing == "address":
            self.target = self.circuit.begin_transfer(self.sda, self.scl, self.byte >> 1)
            if self.target and self.byte & 1:  # now, while a part that fails can still say no
                self.reply = self.target.status()
            return bool(self.target)
        if self.target and self.doing == "write":
            self.target.write([self.byte])
        return self.doing == "write"


class SpiWires(PanelWires):
    def __init__(self, circuit: "Circuit", panel: Panel, config: object) -> None:
        super().__init__(circuit, panel, config)
        self.sck, self.mosi, self.dc, self.cs = (wiring.get(config, name) for name in wiring.SPI)

    def spi_write(self, sck: int, mosi: int, data: Sequence[int]) -> None:
        selected = self.cs is None or not self.circuit.levels[self.cs]
        if self.listening and selected and (sck, mosi) == (self.sck, self.mosi):
            self.panel.take(data, are_pixels=self.circuit.levels[self.dc])

    def on_edge(self, gpio: int, level: bool) -> None:
        super().on_edge(gpio, level)
        if gpio in (self.cs, self.reset_pin):
            self.bits = 0
        elif gpio == self.sck and level:
            self.shift_in(self.mosi)
            if self.bits % 8 == 0:
                self.spi_write(self.sck, self.mosi, [self.byte])
