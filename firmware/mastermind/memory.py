"""Keeps only the code that the screen needs in the Pico's memory. A desktop has no use for this.

Loading a file takes about 10 ms, so a key press has time for two. A screen lists in `needs` any
other files of ui/, or of the solver, that its keys will want, and they are loaded here while the
player is reading it. A screen that is `deep` inside a feature keeps whatever is loaded already.
"""

import gc
import sys


def tidy(screen: object) -> None:
    needs = ["mastermind", "mastermind.engine", "mastermind.ui"]
    for name in ["rules", "game", "play"] + list(getattr(screen, "needs", ())):
        engine = name in ("rules", "game", "candidates", "review", "book", "solver")
        needs.append(("mastermind.engine." if engine else "mastermind.ui.") + name)
    keep, deep = {}, getattr(screen, "deep", False)
    for name, module in sys.modules.items():
        if name in needs or (deep and name != __name__):
            keep[name] = module
        else:  # its memory is freed once no screen is using it
            package, _, child = name.rpartition(".")
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
    sys.modules.clear()
    sys.modules.update(keep)
    for name in needs:
        if name not in keep:
            __import__(name)
    gc.collect()
