"""A maker's own pixels: the screen that shows them, and pictures to put on it."""

from framebuf import MONO_HLSB, MONO_VLSB, FrameBuffer

from mastermind.ui import Canvas, Screen, Ui

WIDTH, HEIGHT = 128, 64


class Pixels(FrameBuffer):
    """With what a tutorial expects of its `oled`."""

    width, height = WIDTH, HEIGHT

    def show(self) -> None:
        """A frame is shown anyway, once it is painted."""


class Drawing(Screen):
    """A frame is a picture like any other screen's, so only what has moved is sent."""

    def __init__(self, ui: Ui, file: str, paint: "Callable", every_ms: float | None) -> None:
        super().__init__(ui)
        self.file = file
        self.paint = paint
        self.every_ms = 0 if every_ms is None else max(1, round(every_ms))
        self.buffer = bytearray(WIDTH * HEIGHT // 8)
        self.pixels = Pixels(self.buffer, WIDTH, HEIGHT, MONO_VLSB)
        self.stale = True
        self.due = ui.clock.now()

    def is_due(self) -> bool:
        now = self.ui.clock.now()
        is_time = bool(self.every_ms) and now >= self.due
        if is_time:  # the frames keep their beat, but those that were missed are dropped
            self.due = max(self.due + self.every_ms, now)
        stale, self.stale = self.stale, False
        return stale or is_time

    def wait(self) -> int:
        return self.every_ms and max(1, self.due - self.ui.clock.now())

    def draw(self, canvas: Canvas) -> None:
        canvas.picture[:] = self.buffer

    def press(self, key: str) -> bool:
        super().press(key)
        return True


class Picture(FrameBuffer):
    def __init__(self, width: int, height: int, data: bytes = b"") -> None:
        self.width, self.height = width, height
        super().__init__(bytearray(data or (width + 7) // 8 * height), width, height, MONO_HLSB)


def drawn(art: str) -> Picture:
    rows = art.split() or ["."]
    picture = Picture(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            picture.pixel(x, y, mark == "#")
    return picture


def read(name: str) -> Picture:
    """A PBM file, raw or plain, from addons/ or else from the top folder. Black is lit."""
    if not name.lower().endswith(".pbm"):
        raise ValueError("Draw with only dots and #, or name a .pbm file.")
    with open_picture(name) as file:
        words: list[bytes] = []
        while len(words) < 3 and (line := file.readline(200)):
            words += line.split(b"#")[0].split()
        if len(words) != 3 or words[0] not in (b"P1", b"P4"):
            raise ValueError(name + " is not a PBM file. Export it as one, in black and white.")
        width, height = int(words[1]), int(words[2])
        if not (0 < width * height <= 4 * WIDTH * HEIGHT):
            raise ValueError(name + " is too big. The screen is 128 by 64.")
        if words[0] == b"P4":
            size = (width + 7) // 8 * height
            data = file.read(size)
            if len(data) == size:
                return Picture(width, height, data)
        else:
            picture, count = Picture(width, height), 0
            while piece := file.read(200):
                for mark in b"".join(piece.split()):
                    picture.pixel(count % width, count // width, mark == ord("1"))
                    count += 1
            if count >= width * height:
                return picture
    raise ValueError(name + " is cut short. Export it again.")


def open_picture(name: str) -> "BinaryIO":
    for folder in ("/addons/", "/"):
        try:
            return open(folder + name.lstrip("/"), "rb")
        except OSError:
            pass
    raise ValueError(f"There is no file {name}. Put it in addons/.")
