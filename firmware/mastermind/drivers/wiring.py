"""Checks config.py, so that a slip in it is named and not left to cause odd faults."""

from mastermind.drivers.parts import SWITCHES, get, pins

I2C = ("OLED_SDA", "OLED_SCL")
SPI = ("OLED_SCK", "OLED_MOSI", "OLED_DC", "OLED_CS")
KEYPAD = ("KEYPAD_ROWS", "KEYPAD_COLUMNS")
DISPLAY = I2C + SPI + ("OLED_RESET",)
ALL_PINS = DISPLAY + SWITCHES + KEYPAD + ("BUZZER",)

REQUIRED = I2C + ("OLED_RESET",) + SWITCHES  # though each may be None
LISTS = {"ROW_KEYS": 4, "PEG_KEYS": 6, "KEYPAD_ROWS": 4, "KEYPAD_COLUMNS": 4}
CHOICES = {"KEYS_TO": ("GND", "3V3"), "OLED_CHIP": ("ssd1306", "sh1106", "ssd1309", "sh1107")}
SIZE = {"WIDTH": 128, "HEIGHT": 64}  # as tutorials give it


class UsualDisplay:
    OLED_SDA, OLED_SCL = 4, 5


def check(config: object) -> None:
    """Raises ValueError with a sentence that starts with the file's name."""
    for name in getattr(config, "__dict__", ()):  # `dir` takes a Pico 15 ms
        ours = name.startswith("OLED_") or name.startswith("KEY")
        if name.replace("OLED_", "") in SIZE:
            if get(config, name) != SIZE[name.replace("OLED_", "")]:
                raise mistake(f"The display must be 128x64. Remove {name}.")
        elif ours and name not in ALL_PINS and name not in CHOICES:
            raise mistake(f"{name} means nothing. Check its spelling.")
    for name in REQUIRED:
        if not hasattr(config, name):
            raise mistake(f"{name} is missing.")
    check_display(config)
    check_keys(config)
    check_pins(config, ALL_PINS)


def display_part(config: object) -> object:
    """For showing that config.py is at fault: its display, or else the usual one."""
    try:
        check_display(config)
    except ValueError:
        return UsualDisplay
    return config


def check_display(config: object) -> None:
    check_choice(config, "OLED_CHIP")
    if pins(config, *SPI):
        need(config, SPI[:3], "an SPI display")  # some modules have no CS pin
        forbid(config, I2C, "an SPI display")
        check_pins(config, DISPLAY)
    else:
        need(config, I2C, "an I2C display")
        check_pins(config, DISPLAY)
        sda, scl = pins(config, *I2C)
        if sda % 2 or scl % 4 != sda % 4 + 1:
            raise mistake("OLED_SDA and OLED_SCL must be an I2C pair, such as 4 and 5.")


def check_keys(config: object) -> None:
    check_choice(config, "KEYS_TO")
    if pins(config, *KEYPAD):
        need(config, KEYPAD, "a keypad")
        forbid(config, SWITCHES, "a keypad")
        if get(config, "KEYS_TO") != "GND":
            raise mistake("A keypad has no wire to 3V3. Remove KEYS_TO.")
    else:
        need(config, SWITCHES[:2], "separate keys")
        if len(pins(config, "OK_KEY", "MENU_KEY")) == 1:
            raise mistake("Give both OK_KEY and MENU_KEY a pin, or make both None.")


def check_pins(config: object, names: tuple[str, ...]) -> None:
    users = {}
    for name in names:
        value = get(config, name)
        if value is None:
            continue
        if name in LISTS and not (isinstance(value, (tuple, list)) and len(value) == LISTS[name]):
            raise mistake(f"{name} needs a list of {LISTS[name]} pins.")
        for pin in value if name in LISTS else [value]:
            if type(pin) is not int or not (0 <= pin <= 22 or 26 <= pin <= 28):
                raise mistake(f"{name} has {pin!r}. Use a number: 0-22 or 26-28.")
            if pin in users:
                raise mistake(f"{name} uses GP{pin}, and so does {users[pin]}.")
            users[pin] = name


def check_choice(config: object, name: str) -> None:
    if get(config, name) not in CHOICES[name]:
        choices = " or ".join([f'"{choice}"' for choice in CHOICES[name]])
        raise mistake(f"{name} must be {choices}.")


def need(config: object, names: tuple[str, ...], part: str) -> None:
    for name in names:
        if get(config, name) is None:
            raise mistake(f"{name} is needed for {part}.")


def forbid(config: object, names: tuple[str, ...], part: str) -> None:
    for name in names:
        if get(config, name) is not None:
            raise mistake(f"With {part}, {name} must be None.")


def mistake(sentence: str) -> ValueError:
    return ValueError("config.py: " + sentence)
