"""A passive piezo. A timer moves from note to note, so the game never waits for a sound."""

LOWEST_HERTZ, HIGHEST_HERTZ = 20, 20_000
MOST_NOTES = 256  # that may be waiting


class Buzzer:
    """Without a pin, or while `wanted` says no, it stays silent."""

    def __init__(self, hardware: "Hardware", gpio: int | None, wanted: "Callable[[], int]") -> None:
        self.hardware = hardware
        self.gpio = gpio
        self.wanted = wanted
        self.notes: list[tuple[int, int]] = []
        self.timer = hardware.timer()

    def play(self, notes: "Iterable[tuple[float, float]]") -> None:
        """Each note is hertz and milliseconds, and 0 hertz is a rest. They follow any others."""
        whole = [(round(hertz), round(ms)) for hertz, ms in notes if ms >= 1]
        if self.wanted():
            self.notes += whole[: MOST_NOTES - len(self.notes)]
            if not self.hardware.sounding:
                self.next_note()

    def stop(self) -> None:
        self.notes = []
        if self.hardware.sounding:
            self.next_note()

    def next_note(self, _timer: object = None) -> None:
        self.timer.deinit()
        if self.gpio is None or not self.wanted():
            self.notes = []
        self.hardware.sounding = bool(self.notes)
        hertz, ms = self.notes.pop(0) if self.notes else (0, 0)
        if self.gpio is not None:
            self.hardware.tone(self.gpio, hertz if LOWEST_HERTZ <= hertz <= HIGHEST_HERTZ else 0)
        if ms:
            self.timer.init(period=ms, callback=self.next_note)
