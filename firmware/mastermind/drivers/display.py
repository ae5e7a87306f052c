"""A 128x64 OLED. Only the parts of a picture that have changed are sent.

A picture is 8 lines of 128 bytes. Each byte is a column of 8 pixels, with its lowest bit on top.
"""

# pyright: reportPossiblyUnboundVariable=false, reportInvalidTypeForm=false

import sys

if sys.implementation.name != "micropython":
    from mastermind.viper import const, micropython, ptr8


COLUMNS, LINES = 16, 8  # of cells, which are 8 pixels square
ACROSS = 8  # the bytes from a cell to the next
DOWN = const(128)  # and to the one below it
SIZE = const(1024)
_GAP = const(16)  # so many unchanged bytes are quicker to send than to skip
CHECK_MS = 1200  # how often to see that the display is still there
RETRY_MS = 250  # how often to look for a missing one, which is also the pace of the LED's blink
MOST_REPAINTS = 3  # some modules' status is only noise, so it is believed this often and no more
NO_DISPLAY = "No display. Check VCC and GND (vendors differ in their order), and that"
DARK, LIT = 0xAE, 0xAF
DO_NOTHING = b"\xe3"
ADDRESSES = (0x3C, 0x3D)
IS_OFF = 0x40  # a bit of the status byte


class I2cBus:
    """Every method that sends says whether the display took it."""

    def __init__(self, hardware: "Hardware", sda: int, scl: int) -> None:
        self.hardware = hardware
        self.sda, self.scl = sda, scl
        self.advice = f"SDA is on GP{sda} and SCL on GP{scl}."
        self.address = 0
        # 0x80 comes before each of three commands, and 0x40 before all the pixels.
        self.packet = bytearray(b"\x80\0\x80\0\x80\0\x40")

    def open(self) -> bool:
        self.i2c = self.hardware.i2c(self.sda, self.scl)
        for address in ADDRESSES:
            self.address = address
            if self.command(DO_NOTHING):
                return True
        return False

    def command(self, commands: bytes) -> bool:
        return self.send(b"\0" + commands)

    def draw(self, page: int, column: int, pixels: bytes | memoryview) -> bool:
        self.packet[1] = 0xB0 + page
        self.packet[3] = column % 16
        self.packet[5] = 0x10 + column // 16
        self.packet[7:] = pixels
        return self.send(self.packet)

    def says_off(self) -> bool:
        try:
            return bool(self.i2c.readfrom(self.address, 1)[0] & IS_OFF)
        except OSError:
            return False  # some modules cannot be read

    def send(self, data: bytes | bytearray) -> bool:
        try:
            # A refused byte is reported by a short count, not by an exception.
            return self.i2c.writeto(self.address, data) == len(data)
        except OSError:
            return False


class Oled:
    """A display that does not answer is no error: it is looked for until it is `found`."""

    # The SSD1306, SH1106 and SSD1309 all accept this.
    setup = (
        b"\x20\x02"  # page addressing: a page is one line of text
        b"\xa8\x3f\xd3\x00\x40\xda\x12"  # 64 rows, wired in the usual order
        b"\xd5\x80\xd9\x22\xdb\x30"  # refresh rate and drive levels
        b"\xa4\xa6"  # show the memory as it is
        b"\x8d\x14"  # charge pump on
    )
    ways_up = (b"\xa1\xc8", b"\xa0\xc0")  # upright, and flipped

    def __init__(
        self,
        hardware: "Hardware",
        clock: "Clock",
        bus: "Bus",
        reset_pin: int | None,
        least_offset: int,
    ) -> None:
        self.hardware = hardware
        self.clock = clock
        self.reset_pin = reset_pin
        self.bus = bus
        self.found = False
        self.shown = bytearray()  # the picture that the panel has. Empty means unknown.
        self.least_offset = least_offset
        self.offset = self.flip = self.contrast = 0
        self.misses = self.repaints = 0
        self.due = 0  # when it is next checked, or looked for

    def mount(self, offset: int, flip: int) -> None:
        offset = max(offset, self.least_offset)
        if offset != self.offset or flip != self.flip:
            self.offset, self.flip = offset, flip
            self.set_up()

    def show(self, picture: bytearray, contrast: int) -> None:
        """A contrast of 0 is off."""
        if not self.found and self.clock.now() >= self.due:
            self.connect()
        if self.found and not self.shown:
            self.send_all(memoryview(picture))
        elif self.found and picture != self.shown:
            self.send_changes(memoryview(picture), self.shown)
        if self.found and contrast != self.contrast:
            self.set_contrast(contrast)

    def send_all(self, new: memoryview) -> None:
        for start in range(0, SIZE, DOWN):
            self.found = self.found and self.draw(new, start, start + DOWN)
        self.shown = bytearray(new)

    def send_changes(self, new: memoryview, old: bytearray) -> None:
        start = next_change(new, old, 0)
        while start < SIZE and self.found:
            end = end_of_change(new, old, start)
            self.found = self.draw(new, start, end)
            start = next_change(new, old, end)
        old[:] = new

    def draw(self, picture: memoryview, start: int, end: int) -> bool:
        return self.bus.draw(start // DOWN, start % DOWN + self.offset, picture[start:end])

    def command(self, commands: bytes) -> None:
        self.found = self.found and self.bus.command(commands)

    def set_contrast(self, contrast: int) -> None:
        self.contrast = contrast
        self.command(bytes((0x81, contrast, LIT if contrast else DARK)))

    def switch_off(self) -> None:
        self.set_contrast(0)
        if self.misses:  # otherwise the LED may be a maker's
            self.hardware.led(0)
        self.found, self.due = False, 0  # it could be unplugged unnoticed while it is dark

    def check(self) -> int:
        """Notices a display that has lost power. Returns the ms until this is next needed."""
        now = self.clock.now()
        # Checking early, while the chip is awake anyway, saves waking it for this alone.
        if self.found and now >= self.due - CHECK_MS // 2:
            self.due = now + CHECK_MS
            self.command(DO_NOTHING)
            believed = self.repaints < MOST_REPAINTS
            if self.found and self.contrast and believed and self.bus.says_off():
                self.repaints += 1
                self.set_up()  # which cannot be seen, if it was on after all
                return 1
        if not self.found:
            self.due = min(self.due, now + RETRY_MS)
        return max(1, self.due - now)

    def connect(self) -> None:
        """While there is no display, each try blinks the LED, and some say what to check."""
        if self.reset_pin is not None:
            self.hardware.pulse_low(self.reset_pin)
        self.found = self.bus.open()
        self.command(bytes([DARK]))  # until there is a picture
        self.set_up()
        self.repaints = 0
        self.due = self.clock.now() + (CHECK_MS if self.found else RETRY_MS)
        if self.misses or not self.found:
            self.misses = 0 if self.found else self.misses + 1
            self.hardware.led(self.misses % 2)
        if self.misses % 20 == 1:
            print(NO_DISPLAY, self.bus.advice)

    def set_up(self) -> None:
        self.command(self.setup + self.ways_up[self.flip])
        self.shown = bytearray()
        self.contrast = 0


# Viper turns these two loops into machine code. To it, a ptr8 is any row of bytes.


@micropython.viper
def next_change(new: ptr8, old: ptr8, at: int) -> int:
    while at < SIZE and new[at] == old[at]:
        at += 1
    return at


@micropython.viper
def end_of_change(new: ptr8, old: ptr8, at: int) -> int:
    """Looks _GAP bytes ahead in the line, and back from there, until it finds no later change."""
    end, end_of_line = at + 1, at - at % DOWN + DOWN
    at = end + _GAP
    while at >= end:
        if at < end_of_line and new[at] != old[at]:
            end = at + 1
            at = end + _GAP
        else:
            at -= 1
    return end
