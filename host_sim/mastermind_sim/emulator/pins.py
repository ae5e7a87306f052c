"""Joins the emulated chip's pins, buses, PWM and ADC to the circuit."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rp2040py.external.ws2812 import Ws2812
from rp2040py.gpio_pin import FUNCTION_PWM, GPIOPinState
from rp2040py.peripherals.i2c import R_TX_EMPTY

from mastermind_sim.circuit import GPIOS, Circuit, Drive, Target

I2C_BYTE_NS = 9 * 2500  # eight bits and the acknowledge, at 400 kHz
I2C_SKIP_NS = 18_000  # the rest of the byte is time enough to queue the next one
FUNCTION_SPI, FUNCTION_I2C, NO_FUNCTION = 1, 3, 0x1F
PWM_ENABLE = 0xA0
DRIVES = {
    GPIOPinState.LOW: Drive.LOW,
    GPIOPinState.HIGH: Drive.HIGH,
    GPIOPinState.INPUT_PULL_UP: Drive.PULL_UP,
    GPIOPinState.INPUT_PULL_DOWN: Drive.PULL_DOWN,
}


class EmulatedPins:
    def __init__(self, mcu: Any, circuit: Circuit) -> None:
        self.mcu = mcu
        self.circuit = circuit
        self.skipped_ns = 0  # spent polling an I2C bus, and not emulated
        circuit.now = lambda: mcu.clock.nanos / 1e6
        circuit.on_edge = lambda gpio, level: mcu.gpio[gpio].set_input_value(level)
        for gpio in GPIOS:
            mcu.gpio[gpio].set_input_value(circuit.levels[gpio])
            mcu.gpio[gpio].add_listener(partial(self.follow, gpio))
            Ws2812(gpio, on_pixels=partial(circuit.pixels.__setitem__, gpio)).attach(mcu)
        for number in (0, 1):
            self.join_i2c(number)
            # rp2040py's "ready to send" interrupt cannot be cleared. Sending never has to wait.
            mcu.uart[number].check_interrupts = lambda: None
            mcu.spi[number].on_transmit = partial(self.send_by_spi, number)
        self.write_pwm, mcu.pwm.write_uint32 = mcu.pwm.write_uint32, self.change_pwm
        self.read_pwm, mcu.pwm.read_uint32 = mcu.pwm.read_uint32, self.pwm_register
        self.read_adc, mcu.adc.on_adc_read = mcu.adc.on_adc_read, self.sample

    def follow(self, gpio: int, *_: object) -> None:
        """Tells the circuit what the chip is doing with a pin."""
        pin = self.mcu.gpio[gpio]
        drive = DRIVES.get(pin.value, Drive.INPUT)
        if pin.function_select == FUNCTION_PWM:
            self.follow_pwm(gpio)
        elif pin.function_select == NO_FUNCTION and drive is Drive.PULL_DOWN:
            self.circuit.drive(gpio, Drive.UNUSED)
        else:
            self.circuit.drive(gpio, drive)

    def follow_all(self) -> None:
        """rp2040py does not report a reset, nor a new use that leaves a pin's level alone."""
        for gpio in GPIOS:
            self.follow(gpio)

    def pwm_register(self, offset: int) -> int:
        """rp2040py gives 0 for the one that has each slice's enable bit."""
        if offset != PWM_ENABLE:
            return self.read_pwm(offset)
        return sum((pair.csr & 1) << at for at, pair in enumerate(self.mcu.pwm.channels))

    def change_pwm(self, offset: int, value: int) -> None:
        self.write_pwm(offset, value)
        for gpio in self.pins_for(FUNCTION_PWM):
            self.follow_pwm(gpio)

    def follow_pwm(self, gpio: int) -> None:
        pair = self.mcu.pwm.channels[gpio // 2 % 8]
        steps, high = pair.top + 1, pair.cc >> 16 * (gpio % 2) & 0xFFFF
        if pair.csr & 1:
            hertz = round(self.mcu.clk_sys / pair.timer.prescaler / steps)
            self.circuit.set_pwm(gpio, hertz, min(1, high / steps))
        else:
            self.circuit.set_pwm(gpio, 0, 0)

    def sample(self, channel: int) -> None:
        self.mcu.adc.channel_values[channel] = self.circuit.sample(26 + channel)
        self.read_adc(channel)

    def pins_for(self, function: int) -> list[int]:
        return [gpio for gpio in GPIOS if self.mcu.gpio[gpio].function_select == function]

    def send_by_spi(self, number: int, byte: int) -> None:
        gpios = [gpio for gpio in self.pins_for(FUNCTION_SPI) if gpio // 8 % 2 == number]
        for sck in (gpio for gpio in gpios if gpio % 4 == 2):
            for mosi in (gpio for gpio in gpios if gpio % 4 == 3):
                self.circuit.spi_write(sck, mosi, bytes([byte]))
        misos = [gpio for gpio in gpios if gpio % 4 == 0]
        self.mcu.spi[number].complete_transmit(0xFF * any(self.circuit.levels[it] for it in misos))

    def begin_transfer(self, number: int, address: int) -> Target | None:
        gpios = self.pins_for(FUNCTION_I2C)
        for sda in (gpio for gpio in gpios if gpio % 4 == 2 * number):
            for scl in (gpio for gpio in gpios if gpio % 4 == 2 * number + 1):
                if target := self.circuit.begin_transfer(sda, scl, address):
                    return target
        return None

    def join_i2c(self, number: int) -> None:
        """Each byte takes its true time."""
        bus, core = self.mcu.i2c[number], self.mcu.core
        pending: list[Callable[[], None]] = []
        alarm = self.mcu.clock.create_alarm(lambda: attempt(pending.pop()))
        resume = self.mcu.clock.create_alarm(lambda: setattr(core, "waiting", False))
        target: Target | None = None

        def attempt(step: Callable[[], None]) -> None:
            try:
                step()
            except OSError:  # a part that fails is one that does not answer
                attempt(no_answer)

        def no_answer() -> None:
            bus.complete_connect(False)
            # The chip empties its queue and says so. Without this the SDK waits out a timeout.
            bus.int_raw |= R_TX_EMPTY

        def after_one_byte(finish: Callable[[], None]) -> None:
            pending[:] = [finish]
            alarm.schedule(I2C_BYTE_NS)
            # The processor only polls meanwhile. Skipping most of that saves the host much time.
            # A part may fail at the last byte, and the SDK checks just once, so it waits that out.
            skip = I2C_BYTE_NS if bus._stop and self.circuit.parts else I2C_SKIP_NS
            core.waiting = True
            self.skipped_ns += skip
            resume.schedule(skip)

        def connect(address: int) -> None:
            nonlocal target
            if target := self.begin_transfer(number, address):
                bus.complete_connect(True)
            else:
                no_answer()

        def write(byte: int) -> None:
            if target and target.plugged_in:
                target.write((byte,))
            bus.complete_write(target is not None and target.plugged_in)

        def read() -> None:
            bus.complete_read(target.status() if target else 0xFF)

        bus.on_stop = lambda: self.circuit.end_transfer() or bus.complete_stop()
        bus.on_connect = lambda address, _mode: after_one_byte(lambda: connect(address))
        bus.on_write_byte = lambda byte: after_one_byte(lambda: write(byte))
        bus.on_read_byte = lambda _ack: after_one_byte(read)
