"""The top page of the menu. Each item is a file of this folder, loaded when it is chosen."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.ui.session import Session


def start(ui: "Session") -> None:
    """Opens the menu over whatever the game is showing."""
    ui.under = ui.screen
    ui.show(Menu(ui))


class Menu:
    """Not a `Page`, so that it can appear before pages.py is loaded."""

    def __init__(self, ui: "Session") -> None:
        self.ui = ui
        game = ui.board.game
        self.over = game.over()
        self.correct = hasattr(ui.board, "correct") and game.lines and not game.given_up
        if self.over:  # until then nothing is loaded early, which leaves room for a hint
            self.needs = ["pages", "stepper"]

    def draw(self) -> None:
        first = "Explain" if self.over else "Hint"
        last = "OK: fix a line" if self.correct else "MENU: back"
        text = "Menu\n1 %s\n2 Undo\n3 New game\n4 Mode\n5 Setup\n6 Help, records\n%s"
        self.ui.write(text % (first, last))

    def press(self, key: str) -> None:
        ui = self.ui
        if key == "menu":
            ui.show(ui.under)
        elif key.isdigit() or (key == "ok" and self.correct):
            files = ["explain" if self.over else "hint", "undo", "leave", "modes", "setup", "help"]
            name = "correct" if key == "ok" else files[int(key) - 1]
            feature = __import__("mastermind.ui." + name, None, None, ["start"])
            feature.start(ui, lambda: ui.show(self))
