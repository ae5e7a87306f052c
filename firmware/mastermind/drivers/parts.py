"""Chooses the driver for each part that config.py names. The others are never loaded."""

from mastermind.drivers import wiring
from mastermind.drivers.display import I2cBus, Oled
from mastermind.drivers.keys import NAMES, Keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.clock import Clock
    from mastermind.interfaces import Hardware


def keys_for(hardware: "Hardware", config: object) -> Keys:
    rows = wiring.pins(config, "KEYPAD_ROWS")
    if rows:
        from mastermind.drivers.keypad import Keypad

        return Keypad(hardware, rows, wiring.pins(config, "KEYPAD_COLUMNS"))
    gpios = wiring.pins(config, *wiring.SWITCHES)
    to_3v3 = wiring.get(config, "KEYS_TO") == "3V3"
    if len(gpios) < len(NAMES):
        from mastermind.drivers.ten_keys import TenKeys

        return TenKeys(hardware, gpios, to_3v3)
    return Keys(hardware, gpios, to_3v3)


def display_for(hardware: "Hardware", clock: "Clock", config: object) -> Oled:
    if wiring.get(config, "OLED_SCK") is None:
        bus = I2cBus(hardware, config)
    else:
        from mastermind.drivers.spi import SpiBus

        bus = SpiBus(hardware, config)
    if wiring.get(config, "OLED_CHIP") == "sh1107":
        from mastermind.drivers.sh1107 import Sh1107

        return Sh1107(hardware, clock, config, bus)
    return Oled(hardware, clock, config, bus)
