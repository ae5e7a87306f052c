"""The baseline display driver: it polls a key, draws in a frame buffer, and sends all of that."""

# pyright: reportMissingImports=false
import framebuf
from machine import I2C, Pin

bus, key = I2C(0, sda=Pin(4), scl=Pin(5), freq=400_000), Pin(10, Pin.IN, Pin.PULL_UP)
pixels = bytearray(1024)
display = framebuf.FrameBuffer(pixels, 128, 64, framebuf.MONO_VLSB)
bus.writeto(0x3C, b"\0\x20\0\xa1\xc8\x8d\x14\xaf")
while True:
    if not key.value():
        display.fill(0)
        display.text("1", 0, 0)
        bus.writeto(0x3C, b"\0\x21\0\x7f\x22\0\7")
        bus.writevto(0x3C, (b"\x40", pixels))
        while not key.value():
            pass
