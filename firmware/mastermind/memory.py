"""Keeps only the code that the screen needs in the Pico's memory. A desktop has no use for this.

Loading a file takes about 12 ms, so a key press has time for one. A screen lists any others that
its keys will want in `needs`, and they are loaded here while the player is reading it. A screen
that is `deep` inside a feature keeps whatever is loaded already.
"""

import gc
import sys

CORE = ["engine", "engine.rules", "engine.game", "ui", "ui.play"]


def tidy(screen: object) -> None:
    needs = ["mastermind." + name for name in CORE + list(getattr(screen, "needs", ()))]
    keep = {}
    for name, module in sys.modules.items():
        package, _, child = name.rpartition(".")
        wanted = name in needs or getattr(screen, "deep", False)
        if name == "mastermind" or (wanted and name != __name__):
            keep[name] = module
        elif hasattr(sys.modules.get(package), child):
            # Its memory is freed once no screen is using it.
            delattr(sys.modules[package], child)
    sys.modules.clear()
    sys.modules.update(keep)
    for name in needs:
        __import__(name)
    gc.collect()
