"""Tutorial code, run with the stand-ins on CPython and on real MicroPython. Both must agree."""

import random
import re
import sys
from contextlib import ExitStack
from textwrap import dedent
from types import SimpleNamespace

import pytest

from mastermind_sim import disk
from mastermind_sim.circuit import Circuit, Drive
from mastermind_sim.desktop.board import DesktopBoard
from mastermind_sim.emulator import Pico
from mastermind_sim.emulator.script import PRINT_TO_UART
from mastermind_sim.firmware import Firmware
from mastermind_sim.panel import Panel
from mastermind_sim.storage import Storage

HELPERS = """\
import machine, time
from machine import ADC, I2C, PWM, SPI, Pin, SoftI2C, SoftSPI, Timer
def fails(kind, action):
    try:
        action()
    except kind as error:
        return str(error)
    assert False
def took(action):
    start = time.ticks_ms()
    action()
    return time.ticks_diff(time.ticks_ms(), start)
"""
SPI_PANEL = SimpleNamespace(OLED_SCK=10, OLED_MOSI=11, OLED_CS=9, OLED_DC=8, OLED_RESET=12)


class Running:
    def __init__(self, circuit, run, printed):
        self.circuit, self.run, self.printed = circuit, run, printed

    def until(self, text):
        for _ in range(3000):
            if text in self.printed() or "Traceback" in self.printed():
                break
            self.run(1)
        assert text in self.printed()
        return self.circuit


@pytest.fixture
def on_cpython(tmp_path):
    with ExitStack() as stack:

        def start(source, circuit=None, **files):
            for name, text in (files | {"main": source}).items():
                (tmp_path / f"{name}.py").write_text(text)
            parts = Storage({"saves/game": b""}), circuit or Circuit(), random.Random(0)
            board = DesktopBoard(Firmware(tmp_path), *parts)
            stack.callback(board.switch_off)
            return Running(board.circuit, board.run, lambda: board.serial)

        yield start


@pytest.fixture(params=["cpython", "no threads", pytest.param("pico", marks=pytest.mark.pico)])
def start(request, on_cpython):
    def start(script, circuit=None, **files):
        source = HELPERS + dedent(script) + "\nprint('done')"
        if request.param == "no threads":
            request.getfixturevalue("no_threads")
        if request.param != "pico":
            return on_cpython(source, circuit, **files)
        on_disk = {f"{name}.py": text.encode() for name, text in (files | {"main": source}).items()}
        image = disk.pack(on_disk | {"boot.py": PRINT_TO_UART, "saves/game": b""})
        pico = Pico(request.getfixturevalue("runtime"), image, circuit=circuit)
        return Running(pico.circuit, pico.run, pico.serial.decode)

    return start


def test_pins(start):
    circuit = Circuit()
    circuit.set_switch(2, 3, True)
    start(
        """
        out, seen = Pin(2, Pin.OUT), Pin(3, Pin.IN, Pin.PULL_UP)
        assert Pin(2) is out and Pin("GP2") is out and Pin.board.LED is Pin(25)
        assert (out.value(), seen()) == (0, 0)
        out.on()
        assert (out.value(), seen()) == (1, 1)
        out.toggle()
        assert not seen()
        out.init(Pin.OPEN_DRAIN)
        assert seen()
        seen.init(Pin.IN, Pin.PULL_DOWN)
        assert not seen()
        assert (Pin.IN, Pin.OUT, Pin.PULL_UP, Pin.PULL_DOWN, Pin.IRQ_RISING) == (0, 1, 1, 2, 8)
        assert fails(ValueError, lambda: Pin(30)) == "invalid pin"
        assert fails(ValueError, lambda: Pin("led")) == 'unknown named pin "led"'
        led = Pin("LED", Pin.OUT)
        for _ in range(3):
            led.toggle()
            time.sleep(0.02)
        """,
        circuit,
    ).until("done")
    (on, _), (off, _), (_, level) = circuit.edges[25]
    assert off - on == pytest.approx(20, abs=1) and level and circuit.led
    assert not circuit.shorted and circuit.drives[3] is Drive.PULL_DOWN


def test_interrupts_timers_and_sleep(start):
    board = start("""
        import micropython
        heard, ticks = [], []
        Pin(6, Pin.IN, Pin.PULL_UP).irq(lambda pin: heard.append(pin()), Pin.IRQ_FALLING)
        print("asleep")
        def doze():
            machine.lightsleep(1000)
        assert 10 < took(doze) < 100
        time.sleep_ms(20)
        assert heard == [0]
        assert 30 <= took(lambda: machine.lightsleep(30)) <= 33 and took(machine.idle) <= 2
        timer = Timer(period=10, callback=ticks.append)
        once = Timer(mode=Timer.ONE_SHOT, freq=100, callback=lambda _: heard.append("once"))
        time.sleep_ms(35)
        timer.deinit()
        micropython.schedule(heard.append, "soon")
        time.sleep_ms(20)
        assert ticks == [timer] * 3 and heard == [0, "once", "soon"]
        fails(ValueError, lambda: Timer(0))
        end = time.ticks_add(time.ticks_ms(), 5)
        while time.ticks_diff(end, time.ticks_ms()) > 0:
            pass
        """)
    circuit = board.until("asleep")
    board.run(20)
    assert circuit.asleep
    circuit.set_switch(6, "GND", True)
    board.run(5)
    circuit.set_switch(6, "GND", False)
    board.until("done")


def test_a_buzzer_a_knob_and_neopixels(start):
    circuit = Circuit()
    circuit.volts[26] = 1.65
    start(
        """
        from neopixel import NeoPixel
        buzzer = PWM(Pin(18))
        for hertz in (440, 880):
            buzzer.freq(hertz)
            buzzer.duty_u16(32768)
            time.sleep_ms(20)
        assert buzzer.freq() == 880 and abs(buzzer.duty_u16() - 32768) < 3
        machine.lightsleep(10)
        time.sleep_ms(5)
        buzzer.duty_u16(0)
        time.sleep_ms(2)
        Pin(18, Pin.OUT, value=0)
        PWM(Pin(18), freq=660, duty_u16=999)
        time.sleep_ms(5)
        assert fails(ValueError, lambda: buzzer.freq(5)) == "freq too small"
        fails(TypeError, lambda: buzzer.freq(261.6))
        buzzer.deinit()
        assert ADC(26).read_u16() == ADC(0).read_u16() == ADC(Pin(26)).read_u16() == 32776
        assert round(ADC(Pin(29)).read_u16() * 9.9 / 65535, 1) > 4.1
        assert round(27 - (ADC(4).read_u16() * 3.3 / 65535 - 0.706) / 0.001721) == 27
        fails(ValueError, lambda: ADC(Pin(5)))
        strip = NeoPixel(Pin(22), 2)
        strip.fill((1, 2, 3))
        strip[1] = (255, 0, 128)
        strip.write()
        time.sleep_ms(1)
        """,
        circuit,
    ).until("done")
    assert [tone[:2] for tone in circuit.tones] == [(18, 440), (18, 880), (18, 880), (18, 660)]
    assert [tone.ms for tone in circuit.tones] == pytest.approx([20, 20, 5, 5], abs=1.5)
    assert circuit.pixels == {22: [(1, 2, 3), (255, 0, 128)]}


def test_i2c(start):
    circuit = start(
        """
        bus = I2C(0, sda=Pin(4), scl=Pin(5))
        assert bus.scan() == [0x3C] and bus.readfrom(0x3C, 1) == b"\\x40"
        assert bus.writeto(0x3C, b"\\0\\x81\\x11") == 3
        assert "EIO" in fails(OSError, lambda: bus.writeto(0x3D, b"\\0"))
        assert fails(ValueError, lambda: I2C(1, sda=Pin(4), scl=Pin(5))) == "bad SCL pin"
        fails(OSError, lambda: I2C(1, sda=Pin(2), scl=Pin(3)).writeto(0x3C, b"\\0"))
        soft = SoftI2C(sda=Pin(4), scl=Pin(5))
        assert soft.readfrom(0x3C, 2) == b"\\x40\\x40"
        soft.writevto(0x3C, (b"\\0", b"\\xaf"))
        assert soft.readfrom(0x3C, 1) == b"\\0"
        assert "ENODEV" in fails(OSError, lambda: soft.writeto(0x3D, b"\\0"))
        """,
        Circuit(panel=Panel()),
    ).until("done")
    assert circuit.panel.contrast == 0x11 and circuit.panel.on


def test_spi(start):
    circuit = start(
        """
        bus = SPI(1, 1_000_000, sck=Pin(10), mosi=Pin(11))
        select, pixels = Pin(9, Pin.OUT, value=0), Pin(8, Pin.OUT, value=0)
        bus.write(b"\\xa7")  # unheard, while the panel is held in reset
        Pin(12, Pin.OUT, value=1)
        bus.write(b"\\x81\\x22")
        select.on()
        bus.write(b"\\xaf")  # unheard, while it is not selected
        fails(ValueError, lambda: SPI(0, sck=Pin(10)))
        soft = SoftSPI(sck=Pin(10), mosi=Pin(11), miso=Pin(2))
        select.off()
        pixels.on()
        soft.write(b"\\x01\\x80")
        """,
        Circuit(SPI_PANEL, Panel()),
    ).until("done")
    panel = circuit.panel
    assert (panel.inverted, panel.contrast, panel.on) == (False, 0x22, False)
    assert panel.memory[0][:2] == b"\x01\x80"


def test_time_files_and_imports(start):
    start(
        """
        import os, random, sys, utime, mine
        assert utime.sleep is time.sleep and mine.twice(2) == 4 and sys.platform == "rp2"
        assert time.ticks_add(2**30 - 1, 2) == 1 and time.ticks_diff(1, 2**30 - 1) == 2
        assert time.gmtime(86400 * 366) == (1971, 1, 2, 0, 0, 0, 5, 2)
        assert time.mktime((2021, 1, 1, 0, 0, 0, 0, 0)) == 1609459200
        fails(TypeError, lambda: time.sleep_ms(0.5))
        fails(AttributeError, lambda: time.monotonic)
        fails(AttributeError, lambda: random.shuffle)
        assert fails(ImportError, lambda: __import__("itertools")) == "no module named 'itertools'"
        assert 1 <= random.randint(1, 6) <= 6 and len(os.urandom(3)) == 3
        with open("/saves/new", "w") as file:
            file.write("Zoë\\n")
        os.rename("/saves/new", "saves/game")
        assert os.listdir("/saves") == ["game"] and os.stat("saves/game")[6] == 5
        assert open("saves/game").read() == "Zoë\\n" and "mine.py" in os.listdir()
        assert open(mine.__file__).read() == open("/mine.py").read()
        os.remove("saves/game")
        fails(OSError, lambda: open("saves/game"))
        fails(OSError, lambda: open("nothing"))
        """,
        mine="TWO = const(2)\n@micropython.native\ndef twice(n: Unknown):\n    return TWO * n",
    ).until("done")


def test_files_and_folders_anywhere(start):
    start("""
        import os
        def code(action):
            try:
                action()
            except OSError as error:
                return error.errno
        assert code(lambda: open("logs/a", "w")) == code(lambda: os.listdir("logs")) == 2
        os.mkdir("logs")
        assert code(lambda: os.mkdir("/logs")) == 17 and code(lambda: open("logs", "w")) == 21
        for mode in "a", "ab":
            with open("logs/a", mode) as file:
                file.write("x")
        assert code(lambda: open("logs/a", "x")) == 17 and code(lambda: os.rmdir("logs")) == 39
        os.rename("logs/a", "logs/b")
        os.rename("logs", "old")
        assert open("old/b").read() == "xx" and os.listdir("old") == ["b"]
        os.remove("old/b")
        os.rmdir("old")
        assert code(lambda: os.remove("old")) == code(lambda: os.rename("old", "new")) == 2
        with open("made.py", "w") as file:
            file.write("A = 1")
        import made
        os.remove("main.py")
        assert made.A == 1 and not {"old", "logs", "main.py"} & set(os.listdir())
        """).until("done")


def test_edges_are_latched_while_interrupts_are_off(start):
    circuit = Circuit()
    circuit.set_switch(2, 3, True)
    script = """
        out, seen, flags = Pin(2, Pin.OUT), Pin(3, Pin.IN), bytearray(1)
        def note(pin):
            flags[0] = pin.irq().flags()
        seen.irq(note, hard=True)
        mask = machine.disable_irq()
        out.on(), out.off()
        machine.enable_irq(mask)
        assert flags[0] == Pin.IRQ_RISING | Pin.IRQ_FALLING
        """
    start(script, circuit).until("done")


def test_a_reset_lets_go_of_the_pins_and_starts_afresh(start):
    circuit = start("""
        import os
        if "again" not in os.listdir("/saves"):
            open("/saves/again", "w").close()
            Pin(20, Pin.OUT, value=1)
            machine.reset()
        """).until("done")
    assert [level for _, level in circuit.edges[20]] == [True, False]


def test_a_board_with_no_led(start):
    script = """
        import sys
        assert not hasattr(Pin.board, "LED") and "Pico" not in sys.implementation._machine
        fails(ValueError, lambda: Pin("LED"))
        """
    start(script, Circuit(board="bare")).until("done")


@pytest.mark.parametrize(
    "line",
    [
        "from machine import UART",
        "import rp2",
        "import gc; gc.mem_free()",
        "import machine; machine.Pin(1).drive(2)",
    ],
)
def test_what_is_not_simulated_says_so(on_cpython, line):
    board = on_cpython(line)
    board.run(0)
    assert re.search(r"(?s)main\.py\", line 1.*is not simulated.*--pico", board.printed())


def test_programs_share_nothing_with_each_other_or_with_this_computer(on_cpython):
    source = "import mine, time\nmine.starts += 1\nwhile 1:\n print(mine.starts); time.sleep(1)"
    boards = [on_cpython(source, mine="starts = 0") for _ in range(2)]
    for board in boards:
        board.run(2500)
    assert [board.printed() for board in boards] == ["1\n1\n1\n"] * 2
    assert not {"mine", "machine"} & sys.modules.keys()
    assert not hasattr(sys.modules["time"], "ticks_ms")


def test_the_power_goes_even_if_the_program_catches_everything(on_cpython):
    source = "import time\nwhile 1:\n try: time.sleep(1)\n except: print('caught')"
    board = on_cpython(source)
    board.run(1500)
    assert board.printed() == ""
