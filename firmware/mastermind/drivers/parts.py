"""Chooses the driver for each part that config.py names. The others are never loaded."""

from mastermind.drivers.display import I2cBus, Oled
from mastermind.drivers.keys import NAMES, Keys

SWITCHES = ("ROW_KEYS", "PEG_KEYS", "OK_KEY", "MENU_KEY")
DEFAULTS = {"KEYS_TO": "GND", "OLED_CHIP": "ssd1306"}


def get(config: object, name: str) -> "Any":
    """What config.py says, or the default."""
    return getattr(config, name, DEFAULTS.get(name))


def pins(config: object, *names: str) -> list[int]:
    """All the pins that these names have, in order."""
    found = []
    for name in names:
        value = get(config, name)
        if value is not None:
            found += list(value) if isinstance(value, (list, tuple)) else [value]
    return found


def keys_for(hardware: "Hardware", config: object) -> Keys:
    rows = pins(config, "KEYPAD_ROWS")
    if rows:
        from mastermind.drivers.other_keys import Keypad

        return Keypad(hardware, rows, pins(config, "KEYPAD_COLUMNS"))
    gpios, to_3v3 = pins(config, *SWITCHES), get(config, "KEYS_TO") == "3V3"
    if len(gpios) < len(NAMES):
        from mastermind.drivers.other_keys import TenKeys

        return TenKeys(hardware, gpios, to_3v3)
    return Keys(hardware, gpios, to_3v3)


def display_for(hardware: "Hardware", clock: "Clock", config: object) -> Oled:
    if get(config, "OLED_SCK") is None:
        bus = I2cBus(hardware, get(config, "OLED_SDA"), get(config, "OLED_SCL"))
    else:
        from mastermind.drivers.other_displays import SpiBus

        bus = SpiBus(hardware, *pins(config, "OLED_SCK", "OLED_MOSI", "OLED_DC", "OLED_CS"))
    chip, kind = get(config, "OLED_CHIP"), Oled
    if chip == "sh1107":
        from mastermind.drivers.other_displays import Sh1107 as kind
    return kind(hardware, clock, bus, get(config, "OLED_RESET"), 2 if chip == "sh1106" else 0)
