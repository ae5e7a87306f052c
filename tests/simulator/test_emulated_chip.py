"""Where rp2040py differs from the chip, and the emulator puts it right."""

import pytest
from play_kit import copy_firmware

from mastermind_sim import disk
from mastermind_sim.emulator import Pico
from mastermind_sim.emulator.script import PRINT_TO_UART, run_on_pico

pytestmark = pytest.mark.pico

MASKED_SLEEP = b"""
import time
edges = bytearray(1)
def count(pin):
    edges[0] += 1
machine.Pin(6, machine.Pin.IN, machine.Pin.PULL_UP).irq(count, hard=True)
print("ready")
mask = machine.disable_irq()
start = time.ticks_ms()
while time.ticks_ms() - start < 5:
    pass
machine.lightsleep(1000)
slept, early = time.ticks_ms() - start, edges[0]
machine.enable_irq(mask)
print(slept, early, edges[0], "done")
"""


@pytest.mark.parametrize("edge_ms", [2, 100], ids=["before the sleep", "during it"])
def test_a_masked_interrupt_ends_a_sleep_and_is_handled_only_afterwards(runtime, edge_ms):
    pico = Pico(runtime, disk.pack({"main.py": PRINT_TO_UART + MASKED_SLEEP}))
    assert pico.run_until(lambda: b"ready" in pico.serial, 500)
    pico.run(edge_ms)
    pico.set_pin(6, False)
    assert pico.run_until(lambda: b"done" in pico.serial, 2000)
    slept, early, later = map(int, pico.serial.split()[1:4])
    assert edge_ms <= slept < edge_ms + 10
    assert (early, later) == (0, 1)


def test_asyncio_is_there(runtime):
    assert run_on_pico("import asyncio\nprint(asyncio.run(asyncio.gather()))") == "[]\n"


ERASE = b"""
import rp2, time
seen = bytearray(1)
def note(pin):
    seen[0] |= irq.flags()
irq = machine.Pin(6, machine.Pin.IN, machine.Pin.PULL_UP).irq(note, hard=True)
print("ready")
start = time.ticks_ms()
rp2.Flash().ioctl(6, 300)
print(time.ticks_ms() - start, seen[0], "done")
"""


def test_a_tap_within_an_erase_is_latched_until_it_ends(runtime):
    pico = Pico(runtime, disk.pack({"main.py": PRINT_TO_UART + ERASE}))
    assert pico.run_until(lambda: b"ready" in pico.serial, 500)
    for high in (False, True):
        pico.run(10)
        pico.set_pin(6, high)
    assert pico.run_until(lambda: b"done" in pico.serial, 100)
    took, edges = map(int, pico.serial.split()[1:3])
    assert 45 <= took <= 47
    assert edges == 12  # falling and rising, in one call


def test_the_heap_can_be_a_smaller_boards(runtime, make_device, tmp_path):
    (copy_firmware(tmp_path) / "main.py").write_text(
        "import gc\ngc.collect()\nprint(gc.mem_free())"
    )
    device = make_device(pico=True, firmware=tmp_path, heap_kb=160)
    assert 150 < int(device.serial.split()[0]) / 1024 <= 160


def test_a_program_goes_on_after_opening_a_uart(runtime):
    source = b"print(machine.UART(1, 9600).write(bytes(100)), 'sent')"
    pico = Pico(runtime, disk.pack({"main.py": PRINT_TO_UART + source}))
    assert pico.run_until(lambda: b"100 sent" in pico.serial, 200)
