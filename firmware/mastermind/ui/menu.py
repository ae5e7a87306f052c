"""The top page of the menu. Each item is a file of this folder, loaded when it is chosen."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.ui.session import Session

TEXT = """Menu
1 %s
2 Undo
3 New game
4 Mode
5 Setup
6 Help, records
%s"""


def start(ui: "Session") -> None:
    """Opens the menu over whatever the game is showing."""
    ui.under = ui.screen
    ui.show(Menu(ui))


class Menu:
    """Not a `Page`, so that it can appear before pages.py is loaded."""

    def __init__(self, ui: "Session") -> None:
        self.ui = ui
        game = ui.board.game
        first = "explain" if game.over() else "hint"
        self.items = dict(zip("123456", [first, "undo", "leave", "modes", "setup", "help"]))
        self.needs = ["ui.pages", "ui.stepper" if game.over() else "ui.hint"]
        if hasattr(ui.board, "correct") and game.lines:
            self.needs += ["ui.stepper", "ui.code_entry", "ui.real_code"]
            if not game.given_up:
                self.items["ok"] = "correct"

    def draw(self) -> None:
        footer = "OK: fix a line" if "ok" in self.items else "MENU: back"
        self.ui.write(TEXT % ("Explain" if self.items["1"] == "explain" else "Hint", footer))

    def press(self, key: str) -> None:
        ui = self.ui
        if key == "menu":
            ui.show(ui.under)
        elif key in self.items:
            feature = __import__("mastermind.ui." + self.items[key], None, None, ["start"])
            feature.start(ui, lambda: ui.show(self))
