"""Finds the display and sets it up: at power-on, on waking, and after any trouble."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.drivers.oled import Oled


def connect(oled: "Oled", settings: dict[str, int]) -> None:
    """While there is no display, each call blinks the LED, and some say what to check."""
    # The SSD1306, SH1106 and SSD1309 all accept this.
    setup = (
        b"\0\xae"  # dark, until there is a picture
        b"\x20\x02"  # page addressing: a page is one line of text
        b"\xa8\x3f\xd3\x00\x40\xda\x12"  # 64 rows, wired in the usual order
        b"\xd5\x80\xd9\x22\xdb\x30"  # refresh rate and drive levels
        b"\xa4\xa6"  # show the memory as it is
        b"\x8d\x14"  # charge pump on
    ) + (b"\xa0\xc0" if settings["flip"] else b"\xa1\xc8")
    for address in (0x3C, 0x3D):
        oled.bus, oled.address = oled.hardware.bus(*oled.pins), address
        oled.send(setup)
        if oled.bus:
            break
    with open(__file__.rpartition("connect")[0] + "font.bin", "rb") as file:
        oled.font = file.read()
    oled.offset = settings["offset"]
    oled.shown = bytearray(128)  # no cell holds 0, so every one will be sent
    oled.contrast = 0
    oled.misses = 0 if oled.bus else oled.misses + 1
    oled.hardware.led(oled.misses % 2)
    if oled.misses % 20 == 1:
        print(
            "No display. Check VCC and GND (vendors differ in their order), and that",
            f"SDA is on GP{oled.pins[0]} and SCL on GP{oled.pins[1]}.",
        )
