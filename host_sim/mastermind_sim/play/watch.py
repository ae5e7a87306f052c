"""Notices when a maker saves a file of their firmware."""

from mastermind_sim.firmware import Firmware


class Watch:
    def __init__(self, firmware: Firmware) -> None:
        self.firmware = firmware
        self.stamps: dict[str, tuple[int, int]] = {}
        self.change()

    def change(self) -> str | None:
        """The name of a file that was written, added or removed since the last call."""
        try:
            stats = {name: path.stat() for name, path in self.firmware.paths().items()}
        except OSError:
            return None  # some editors remove a file for a moment as they save it
        stamps = {name: (stat.st_mtime_ns, stat.st_size) for name, stat in stats.items()}
        changed, self.stamps = stamps.items() ^ self.stamps.items(), stamps
        return min(changed)[0] if changed else None
