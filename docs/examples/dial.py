"""A dial on GP26 that chooses a peg or OK, and a button on GP21 that enters it."""

from machine import ADC, Pin

from mastermind import kit

KEYS = ["1", "2", "3", "4", "5", "6", "ok"]

dial = ADC(Pin(26))  # a potentiometer: its ends to 3V3 and GND, and its middle to GP26
button = Pin(21, Pin.IN, Pin.PULL_UP)  # between GP21 and GND
was_down = False


def look():
    global was_down
    key = KEYS[dial.read_u16() * len(KEYS) // 65536]
    kit.show("→" + key)
    is_down = button.value() == 0
    if is_down and not was_down:
        kit.press(key)
    was_down = is_down
    kit.after(40, look)  # longer than a contact bounces


def on_start():
    look()
