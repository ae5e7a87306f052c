"""An add-on that draws a small moving ball, as fast as it can."""

import random

from mastermind_sim import disk
from mastermind_tools.bench.figure import Figure
from mastermind_tools.bench.keys import FULL_FRAME, position, with_full_records
from mastermind_tools.bench.rig import Rig
from mastermind_tools.bench.subject import Subject

FRAME_PIN = 20  # it changes at each frame
BALL = b"""
from machine import Pin
from mastermind import kit

mark, x = Pin(%d, Pin.OUT), 0

def paint(pixels):
    global x
    x = (x + 3) %% 128
    pixels.fill(0)
    pixels.ellipse(x, 32, 6, 6, 1, True)
    mark.toggle()

def on_key(key):
    if key == "r1":
        kit.draw(paint, every_ms=1)
"""


def measure(subject: Subject, seed: int) -> list[Figure]:
    image = bytearray(subject.disk)
    disk.write_all(disk.mount(image), {"addons/ball.py": BALL % FRAME_PIN})
    state = with_full_records(position("3632", []), random.Random(seed))
    with Rig(Subject(subject.firmware, bytes(image)), state) as rig:
        keys = [rig.time(key) for key in "123"]
        heap = rig.heap()
        rig.down("r1")
        rig.advance(1500)
        starts = [at for at, _level in rig.edges(FRAME_PIN)][2:]
    # The garbage collector delays a frame now and then, so each sample is the mean of ten.
    frames = [(late - early) / 10 for early, late in zip(starts, starts[10:], strict=False)]
    return [
        Figure("A frame of kit.draw, with one small thing moving", "ms", frames, 33.3, FULL_FRAME),
        Figure("A key in play, with an add-on", "ms", keys, 12),
        Figure("Heap with an add-on, and full records", "KB", [heap]),
    ]
