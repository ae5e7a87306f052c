"""Translates sentences."""

catalogue = None  # anything with `get`, such as a dictionary. English needs none.


def speak(language: str) -> None:
    """From now on, `_` gives this language: "en", or the name of a file in languages/."""
    global catalogue
    catalogue = None
    if language != "en":
        from mastermind.languages.catalogue import Catalogue

        catalogue = Catalogue(language)


def _(sentence: str, **values: object) -> str:
    """A sentence for the player, with its blanks filled: `_("Won in {guesses}", guesses=5)`."""
    if catalogue:
        sentence = catalogue.get(sentence) or sentence
    return sentence.format(**values) if values else sentence


def N_(sentence: str) -> str:
    """Marks a sentence that waits in a table. It goes through `_` when it is shown."""
    return sentence
