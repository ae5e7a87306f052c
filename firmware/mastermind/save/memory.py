"""What a mode or an add-on remembers: a plain dictionary, whose values must suit a save."""

from mastermind.save import to_json

ROOM = 4000  # characters in the save, for each memory
TUPLE = "()"  # JSON has only lists, so a tuple is saved as {"()": [1, 2]}


def pack(memory: dict) -> dict:
    """A copy to save. Raises ValueError if the memory cannot be saved."""
    copy = {}
    for name, value in memory.items():
        try:
            copy.update(packed({name: value}))
        except ValueError as error:
            raise ValueError(f"{error} See the entry {name!r}.")
    if len(to_json(memory)) > ROOM:
        largest = max(memory, key=lambda name: len(to_json(memory[name])))
        cure = f"Clear it with .pop('{largest}', None)"
        raise ValueError(f"That is too much to remember. The largest entry is '{largest}'. {cure}")
    return copy


def packed(value: "Any") -> "Any":
    if value is None or isinstance(value, (str, bool, int)):
        return value
    if isinstance(value, float) and value - value == 0:  # which is not so of infinity
        return value
    if isinstance(value, list):
        return [packed(item) for item in value]
    if isinstance(value, tuple):
        return {TUPLE: [packed(item) for item in value]}
    if not isinstance(value, dict):
        raise ValueError("Only numbers, text, lists and dictionaries can be remembered.")
    if not all(isinstance(key, str) for key in value):
        raise ValueError("To be remembered, a key must be text. Put str() round it.")
    return {key: packed(item) for key, item in value.items()}


def unpack(value: "Any") -> "Any":
    """Undoes `pack`. Returns a copy, so that later changes to it do not alter the original."""
    if isinstance(value, list):
        return [unpack(item) for item in value]
    if not isinstance(value, dict):
        return value
    if len(value) == 1 and isinstance(value.get(TUPLE), list):
        return tuple(unpack(value[TUPLE]))
    return {key: unpack(item) for key, item in value.items()}
