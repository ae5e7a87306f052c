"""Printing in another language."""

from collections.abc import Iterator
from contextlib import contextmanager

from fpdf.errors import FPDFUnicodeEncodingException

from mastermind import words
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_sim.firmware.catalogue import translations


@contextmanager
def speaking(firmware: Firmware, name: str | None) -> Iterator[str]:
    """Within this, `_` gives the language from this copy's file. It yields the language's code."""
    code = firmware.language_named(name) or "en"
    if code != "en":
        words.catalogue = translations(firmware.languages()[code])
    try:
        yield code
    except FPDFUnicodeEncodingException as error:
        raise Problem(
            f"The printed pages have only the letters of western Europe, and {code}.po needs "
            f"'{error.character}'. Spell its words without that letter, or print in English."
        ) from None
    finally:
        words.speak("en")
