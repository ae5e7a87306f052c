"""Which characters stand for pegs and key pegs."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.ui.session import Session


def update(ui: "Session") -> None:
    # The font has six symbols, a tick and a circle just before the space.
    ui.look = {}
    if ui.state.settings["symbols"]:
        ui.look.update(zip(b"123456", range(24, 30)))
    if ui.state.settings["ticks"]:
        ui.look.update(zip(b"0O", range(30, 32)))
