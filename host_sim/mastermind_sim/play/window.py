"""The handheld in a window, for mouse and keyboard."""

import os
import sys

from mastermind_sim import host
from mastermind_sim.game.pegs import COLOURS
from mastermind_sim.play.drawing import CAPS, SIZE, SWITCH, Canvas, around, draw, places, pygame
from mastermind_sim.play.handheld import KEYBOARD
from mastermind_sim.play.runner import Quit, Runner
from mastermind_sim.play.speaker import Speaker
from mastermind_sim.play.view import Extra, View

WINDOW = (SIZE[0], SIZE[1] + 84)
BACKDROP, BUTTON = (24, 28, 37), (43, 50, 64)
PLAIN, ALARM = (186, 197, 214), (255, 142, 128)

# Digits go by their place, because some keyboards, such as the French, need Shift for them.
DIGITS = {getattr(pygame, f"KSCAN_{pad}{peg}"): peg for pad in ("", "KP_") for peg in COLOURS}
BUTTONS = {f"F{key}": around(170 * key - 30, WINDOW[1] - 24, 158, 28) for key in (2, 3, 4)}
TARGETS = [*CAPS.items(), *BUTTONS.items(), ("F4", SWITCH.inflate(80, 0))]


def display_works() -> bool:
    """SDL makes do with a driver that shows nothing, which only counts if it was asked for."""
    try:
        pygame.display.init()
    except pygame.error:
        return False
    unseen = pygame.display.get_driver() in ("dummy", "offscreen")
    return not unseen or "SDL_VIDEODRIVER" in os.environ


class Window:
    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.handheld = runner.handheld
        self.speaker = Speaker()
        self.view = View(state="Starting")
        self.fingers: dict[int | str, str | Extra] = {}  # what each key, or the mouse, holds down
        pygame.display.init()
        pygame.display.set_caption("Pocket Mastermind")
        pygame.display.set_icon(icon())
        pygame.display.set_allow_screensaver(True)
        _, room = pygame.display.get_desktop_sizes()[0]
        scale = 0.75 if room < WINDOW[1] + 70 else max(1, int(room / WINDOW[1] * 2.8) / 4)
        size = (WINDOW[0] * scale, WINDOW[1] * scale)
        self.surface = pygame.display.set_mode(size, pygame.RESIZABLE)
        pygame.key.stop_text_input()  # or holding A would offer accents on a Mac
        self.paint()

    def run(self) -> None:
        before = host.current
        host.use(before._replace(while_busy=stay_responsive))
        try:
            self.runner.run(self.show, self.listen)
        finally:
            host.use(before)
            pygame.quit()

    def show(self, view: View) -> None:
        """Also passes on what the firmware prints, tracebacks included."""
        self.speaker.sound(view.hertz)
        if view != self.view:
            print(view.serial.removeprefix(self.view.serial), end="", file=sys.stderr)
            self.view = view
            self.paint()

    def listen(self, seconds: float) -> None:
        for event in [pygame.event.wait(max(1, round(seconds * 1000))), *pygame.event.get()]:
            self.handle(event)

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                raise Quit
            case pygame.KEYDOWN:
                if not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI):
                    named = KEYBOARD.get(pygame.key.name(event.key))
                    self.press(event.scancode, named or DIGITS.get(event.scancode))
            case pygame.KEYUP:
                self.release(event.scancode)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.press("mouse", self.target_at(event.pos))
                self.slide(event.pos)
            case pygame.MOUSEMOTION:
                self.slide(event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.release("mouse")
            case pygame.WINDOWFOCUSLOST:
                for finger in list(self.fingers):
                    self.release(finger)
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self.paint()

    def press(self, finger: int | str, target: str | Extra | None) -> None:
        if target and finger not in self.fingers:
            self.move(target, True)
            self.fingers[finger] = target

    def release(self, finger: int | str) -> None:
        if target := self.fingers.pop(finger, None):
            self.move(target, False)

    def move(self, target: str | Extra, down: bool) -> None:
        """A key stays down for as long as any finger is on it."""
        if isinstance(target, str) and target not in self.fingers.values():
            self.runner.do(self.handheld.move, target, down)
        elif isinstance(target, Extra) and target.kind == "key":
            self.runner.do(self.handheld.set_extra_key, target.gpio, down)

    def slide(self, point: tuple[int, int]) -> None:
        """Moves the slider that the mouse is holding, if it is holding one."""
        held = self.fingers.get("mouse")
        for extra, box in places(self.view.extras).items():
            if isinstance(held, Extra) and extra.kind == "slider" and extra.gpio == held.gpio:
                line = self.place(box)
                share = min(1, max(0, (point[0] - line.left) / line.width))
                self.runner.do(self.handheld.set_slider, extra.gpio, share)

    @property
    def scale(self) -> float:
        """The largest that fits, of those that make the panel's pixels all the same size."""
        fit = min(self.surface.width / WINDOW[0], self.surface.height / WINDOW[1])
        return max(0.25, int(fit * 4) / 4)

    @property
    def origin(self) -> pygame.Vector2:
        return (pygame.Vector2(self.surface.size) - pygame.Vector2(WINDOW) * self.scale) // 2

    def place(self, box: pygame.FRect) -> pygame.Rect:
        corner, size = (pygame.Vector2(it) * self.scale for it in (box.topleft, box.size))
        return pygame.Rect(self.origin + corner, size)

    def target_at(self, point: tuple[int, int]) -> str | Extra | None:
        targets = [*TARGETS, *places(self.view.extras).items()]
        hit = (name for name, box in targets if self.place(box.inflate(10, 10)).collidepoint(point))
        return next(hit, None)

    def paint(self) -> None:
        view, room = self.view, self.place(pygame.FRect((0, 0), WINDOW))
        canvas = Canvas(pygame.Surface(room.size), self.scale)
        for surface in canvas.surface, self.surface:
            surface.fill(BACKDROP)
        draw(canvas, view)
        labels = "Screenshot", "Stop and save" if view.recording else "Record keys", "Power"
        for (key, box), label in zip(BUTTONS.items(), labels, strict=True):
            canvas.fill(box, BUTTON)
            colour = ALARM if key == "F3" and view.recording else PLAIN
            canvas.write(f"{key}  {label}", *box.center, 21, colour)
        words, colour = (view.error, ALARM) if view.error else (view.notice, PLAIN)
        canvas.write(words[:330], SIZE[0] / 2, SIZE[1] + 16, 21, colour)
        self.surface.blit(canvas.surface, room)
        pygame.display.flip()


def stay_responsive() -> None:
    """Looking at the events tells the desktop that the window has not hung. Keys stay queued."""
    if pygame.event.peek(pygame.QUIT):
        raise Quit


def icon() -> pygame.Surface:
    surface = pygame.Surface((64, 64), pygame.SRCALPHA)
    for at, peg in enumerate("1235"):
        pygame.draw.aacircle(surface, COLOURS[peg], (16 + at % 2 * 32, 16 + at // 2 * 32), 14)
    return surface
