"""The wires to an SPI display. They carry the same commands and pixels as I2C does."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Hardware


class SpiBus:
    """An SPI display never answers, so there is no telling whether it is there."""

    advice = ""

    def __init__(
        self, hardware: "Hardware", sck: int, mosi: int, dc: int, cs: int | None = None
    ) -> None:
        self.spi = hardware.spi(sck, mosi, spare=dc)
        self.dc = hardware.output(dc, 0)  # low for commands, and high for pixels
        self.cs = (lambda _level: None) if cs is None else hardware.output(cs, 1)

    def open(self) -> bool:
        return True

    def command(self, commands: bytes) -> bool:
        return self.send(0, commands)

    def draw(self, page: int, column: int, pixels: bytes) -> bool:
        self.command(bytes((0xB0 + page, column % 16, 0x10 + column // 16)))
        return self.send(1, pixels)

    def says_off(self) -> bool:
        return False

    def send(self, dc: int, data: bytes) -> bool:
        self.dc(dc)
        self.cs(0)
        self.spi.write(data)
        self.cs(1)
        return True
