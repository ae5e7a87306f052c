"""Every screen, as text. In screens/, each line of steps is followed by the screen that it brings.
screens/translated/ has the same screens in the other languages, side by side.

To add one, add a line that starts with > and run pytest with --update-screens. Then read it aloud.
"""

import pytest

from mastermind.drivers import font
from mastermind.play.names import CREDITS
from mastermind_sim.firmware import Firmware
from mastermind_tools.proofreading import SNAPSHOTS, pattern_of, tour
from mastermind_tools.translation import template, used

LANGUAGES = Firmware().languages()
# These tell of a fault, which no keys can bring about. Each has a page to itself.
TROUBLE = (
    "The save",
    "It is kept",
    "I cannot play",
    "Cannot save",
    "Error in",
    "No code fits! The",
)
TROUBLE += ("Restart", "New solo game", "Down", "Check KEYS_TO", "Ten keys stop")
TROUBLE += ("Thinking",)  # which is gone before a step ends
TROUBLE += ("No hint suits", "Steady", "Worse")  # these take a maker's mode, or ten games


@pytest.fixture(scope="module")
def tours():
    """For each language, its stops: the snapshot, the steps, the screen and what did not fit."""
    return {
        language: [(path, line, it.screen, cut) for path, line, it, cut in tour(language)]
        for language in ("en", *LANGUAGES)
    }


@pytest.fixture
def as_recorded(request):
    def as_recorded(path, lines):
        text = "\n".join(lines)
        if request.config.getoption("--update-screens"):
            path.write_text(text, encoding="utf-8")
        assert text == path.read_text(encoding="utf-8")

    return as_recorded


def test_every_screen_is_as_recorded_and_fits_in_every_language(tours, as_recorded):
    assert not [(line, cut) for stops in tours.values() for _, line, _, cut in stops if cut]
    for snapshot in SNAPSHOTS:
        english, translated = [], []
        for (path, line, screen, _), *others in zip(*tours.values(), strict=True):
            if path == snapshot:
                english += [f"> {line}".strip(), *screen.framed(), ""]
                rows = zip(*(stop[2] for stop in others), strict=True)
                translated += [f"> {line}".strip(), *("|" + "|".join(row) + "|" for row in rows)]
        as_recorded(snapshot, english)
        as_recorded(snapshot.parent / "translated" / snapshot.name, [*translated, ""])

    seen = "\n".join(f"{screen.words}\n{screen.side}" for _, _, screen, _ in tours["en"])
    unseen = []
    for text in used(template(Firmware()), on_paper=False) - {CREDITS}:
        assert set(text) <= set(font.read()[0] + "\n"), text
        if text.startswith(TROUBLE):
            assert len(font.wrap(text, 16)) <= 7, text
        elif not pattern_of(text.translate(str.maketrans("●○", "0O"))).search(seen):
            unseen.append(text)
    assert not unseen, "\n".join(unseen)
