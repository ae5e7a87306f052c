"""The emulated Pico's flash chip: an erase takes its time, and the power can fail in any write."""

from collections.abc import Callable
from typing import Any

from rp2040py.peripherals.ssi import CMD_BLOCK_ERASE, CMD_PAGE_PROGRAM, CMD_SECTOR_ERASE

SSI_KEY = 0x18000
WRITES = {CMD_PAGE_PROGRAM: 256, CMD_SECTOR_ERASE: 4096, CMD_BLOCK_ERASE: 65536}  # and their bytes
ERASE_NS = 45_000_000


class Flash:
    """MicroPython masks interrupts during an erase. `after_erase` lets the waiting ones in."""

    def __init__(self, mcu: Any, after_erase: Callable[[], None]) -> None:
        self.mcu = mcu
        self.chip = mcu.peripherals[SSI_KEY]
        self.obey, self.chip._apply_command = self.chip._apply_command, self.on_command
        self.survives: Callable[[], bool] = lambda: True  # asked at each write
        self.after_erase = after_erase
        self.alarm = mcu.clock.create_alarm(self.end_erase)
        self.erases = 0
        self.ready_at = 0.0  # when the erase ends, or 0 if there is none

    @property
    def erasing_ns(self) -> float:
        """How long the processor has waited for erases so far."""
        return self.erases * ERASE_NS - max(0, self.ready_at - self.mcu.clock.nanos)

    def on_command(self) -> None:
        command = self.chip._tx_buffer[0] if self.chip._tx_buffer else None
        if command in WRITES and not self.survives():
            return self.leave_half_done(WRITES[command])
        self.obey()
        if command in (CMD_SECTOR_ERASE, CMD_BLOCK_ERASE):
            # The processor would only poll meanwhile, so it is halted instead.
            self.mcu.core.waiting = True
            self.erases += 1
            self.ready_at = self.mcu.clock.nanos + ERASE_NS
            self.alarm.schedule(ERASE_NS)

    def end_erase(self) -> None:
        self.mcu.core.waiting, self.ready_at = False, 0
        self.after_erase()

    def leave_half_done(self, size: int) -> None:
        flash, start = self.mcu.flash, self.chip._address_from_buffer() // size * size
        before = bytes(flash[start : start + size])
        self.obey()
        changed = [at for at in range(size) if flash[start + at] != before[at]]
        for at in changed[len(changed) // 2 :]:
            flash[start + at] = before[at]
        self.chip._apply_command = lambda: None
