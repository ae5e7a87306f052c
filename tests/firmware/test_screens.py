"""Every screen, as text. In screens/, each line of steps is followed by the screen that it brings.
screens/translated/ has the same screens in the other languages, side by side.

To add one, add a line that starts with > and run pytest with --update-screens. Then read it aloud.
"""

import pytest

from mastermind.drivers import font
from mastermind.play.names import CREDITS
from mastermind.ui.canvas import BODY_AND_TITLE
from mastermind.ui.text import Text
from mastermind_sim.firmware import Firmware
from mastermind_tools.translation import catalogues
from mastermind_tools.translation.fit import misfits, same_pages
from mastermind_tools.translation.tour import SNAPSHOTS, Tours, pattern_of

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

each_snapshot = pytest.mark.parametrize("path", SNAPSHOTS, ids=lambda path: path.stem)


@pytest.fixture(scope="module")
def tours(tmp_path_factory):
    """For each language and snapshot, the screens that its steps bring today."""
    copies = Tours(tmp_path_factory.mktemp("tours"))
    return {
        language: {path: copies.take(path, language) for path in SNAPSHOTS}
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


@each_snapshot
def test_the_screens_are_as_recorded_and_all_their_words_fit(tours, path, as_recorded):
    stops = [stop for stop in tours["en"][path] if stop.steps is not None]
    lines = [[f"> {stop.steps}".strip(), *stop.screen.framed(), ""] for stop in stops]
    as_recorded(path, [line for screen in lines for line in screen])
    assert not [stop.text for stop in stops if stop.overflows()]


@each_snapshot
def test_the_translated_screens_are_as_recorded(tours, path, as_recorded):
    lines = []
    for stops in zip(*(tours[language][path] for language in LANGUAGES), strict=True):
        if stops[0].steps is not None:
            lines.append(f"> {stops[0].steps}".strip())
            rows = zip(*(stop.screen for stop in stops), strict=True)
            lines += ["|" + "|".join(row) + "|" for row in rows]
    as_recorded(path.parent / "translated" / path.name, [*lines, ""])


def test_every_sentence_is_on_some_screen_whole(tours):
    stops = [stop for tour in tours["en"].values() for stop in tour if stop.steps is not None]
    seen = "\n".join(stop.text for stop in stops)
    unseen = []
    for text in catalogues.used(catalogues.template(Firmware()), on_paper=False) - {CREDITS}:
        assert font.BOX not in font.cells(text.replace("\n", " ")), text
        if text.startswith(TROUBLE):
            assert Text(BODY_AND_TITLE).add(text), text
        elif not pattern_of(text).search(seen):
            unseen.append(text)
    assert not unseen, "\n".join(unseen)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_translation_shows_whole_and_adds_no_page(tours, language):
    both = [(tours["en"][path], tours[language][path]) for path in SNAPSHOTS]
    for english, stop in (stops for tour in both for stops in zip(*tour, strict=True)):
        assert same_pages(english, stop), str(stop.screen)
        assert stop.overflows() == english.overflows(), str(stop.screen)
    on_screen = catalogues.used(catalogues.template(Firmware()), on_paper=False)
    given = catalogues.translations(catalogues.read(LANGUAGES[language]))
    assert not misfits({text: given[text] for text in on_screen & given.keys()}, both)
