"""`framebuf` on CPython, against the real one."""

import random

import pytest

SHAPES = {  # how many numbers come before the colour, and what may follow it
    "pixel": (2, [""]),
    "hline": (3, [""]),
    "vline": (3, [""]),
    "fill_rect": (4, [""]),
    "line": (4, [""]),
    "rect": (4, ["", ", True"]),
}
PROGRAM = """
import framebuf
from array import array
from binascii import crc32
def picture(format, width, height, *stride):
    buffer = bytearray(bytes(range(7, 256, 5)) * 21)
    return buffer, framebuf.FrameBuffer(buffer, width, height, format, *stride)
def needs(format):
    for size in range(999):
        try:
            return size, framebuf.FrameBuffer(bytearray(size), 5, 9, format, 7) and None
        except ValueError:
            pass
for format in range(7):
    print(needs(format))
    sprite, palette = picture(format, 5, 3)[1], picture(format, 2, 1)[1]
    bits = picture(3, 6, 4)[1]
    for call in CALLS if format == 0 else CALLS[format::7]:
        buffer, it = picture(format, 21, 19, *[23] * (format % 2))
        print(call, eval("it." + call), crc32(buffer))
print("done")
"""


def calls():
    dice = random.Random(0)

    def numbers(count, least=-6, most=26):
        return ", ".join(str(dice.randint(least, most)) for _ in range(count))

    for _ in range(15):
        colour = dice.choice([0, 1, 6, 0x1234])
        for name, (count, endings) in SHAPES.items():
            yield f"{name}({numbers(count)}, {colour}{dice.choice(endings)})"
        for filled in (False, True):
            radii, parts = numbers(2, 0, dice.choice([2, 14])), dice.choice([15, numbers(1, 0, 15)])
            yield f"ellipse({numbers(2, 5, 15)}, {radii}, {colour}, {filled}, {parts})"
            corners = numbers(2 * dice.randint(1, 5), -6, dice.choice([-2, 22]))
            yield f"poly({numbers(2, 0, 6)}, array('h', [{corners}]), {colour}, {filled})"
        yield from [f"fill({colour})", f"pixel({numbers(2)})", f"scroll({numbers(2, -22, 22)})"]
        yield f"blit(sprite, {numbers(2)}, {dice.choice([-1, 0, 1])})"
        yield f"blit(bits, {numbers(2)}, -1, palette)"


@pytest.mark.pico
def test_every_shape_in_every_format_has_the_same_pixels(runtime, make_device, tmp_path):
    (tmp_path / "main.py").write_text(f"CALLS = {list(calls())}{PROGRAM}")
    here, there = (make_device(firmware=tmp_path, pico=pico) for pico in (False, True))
    there.wait_until(lambda: "done" in there.serial or there.error)
    assert here.serial.endswith("done\n")
    assert here.serial.splitlines() == there.serial.partition("MicroPython")[0].splitlines()
