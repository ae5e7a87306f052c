"""Compares a screen with the one that a file records, as text or as a picture."""

from itertools import zip_longest
from pathlib import Path

from mastermind_sim.panel import Panel
from mastermind_sim.screen import Screen

__tracebackhide__ = True

UPDATE = "run pytest with --update-screens"


def recorded_at(path: Path, content: bytes, update: bool) -> Path:
    if update:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    if not path.is_file():
        raise AssertionError(f"There is no {path} yet. To record this screen, {UPDATE}.")
    return path


def check_pixels(panel: Panel, path: Path, update: bool = False) -> None:
    from PIL import Image

    from mastermind_sim.panel.picture import picture, png_of

    with Image.open(recorded_at(path, png_of(panel), update)) as recorded:
        same = recorded.convert("RGB").tobytes() == picture(panel).convert("RGB").tobytes()
    now = path.with_name(f"{path.stem}.now.png")
    now.unlink(missing_ok=True)
    if not same:
        now.write_bytes(png_of(panel))
        raise AssertionError(
            f"The pixels differ from {path}: see {now.name} beside it. If they are right, {UPDATE}."
        )


def check(screen: Screen, path: Path, update: bool = False) -> None:
    now = screen.framed()
    recorded_at(path, "\n".join([*now, ""]).encode(), update)
    recorded = path.read_text(encoding="utf-8-sig").strip().splitlines()
    if recorded != now:
        raise AssertionError(
            f"The screen differs from {path}. If it is right now, {UPDATE}.\n"
            + side_by_side(recorded, now)
        )


def side_by_side(recorded: list[str], now: list[str]) -> str:
    lines = [f"{'Recorded':21}Now"]
    for old, new in zip_longest(recorded, now, fillvalue=""):
        lines.append(f"{old:21}{new:18}{'' if old == new else '  <- differs'}")
    return "\n".join(lines)
