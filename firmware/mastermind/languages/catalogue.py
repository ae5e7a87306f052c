"""Looks up translations. The computer compiles each .po file in this folder into a .bin file.

That holds the size of an index, the index, and then the translations. The index has two numbers for
each sentence, in order of the first: the hash of its English, and where its translation ends.
"""

import os
from array import array
from binascii import crc32

FOLDER = __file__.rpartition("catalogue")[0]


def codes() -> list[str]:
    """English, and then the name of each file, such as "de"."""
    files = [name for name in os.listdir(FOLDER) if name.endswith(".bin") and name != "en.bin"]
    return ["en"] + sorted([name[:-4] for name in files])


def hash_of(sentence: str) -> int:
    return crc32(sentence.encode()) >> 2  # a Pico is quicker with numbers of 30 bits


class Catalogue:
    def __init__(self, code: str) -> None:
        try:
            self.file = open(FOLDER + code + ".bin", "rb")  # noqa: SIM115
            self.index = array("I", self.file.read(int.from_bytes(self.file.read(4), "little")))
        except (OSError, ValueError):  # the language has been removed, so the English shows
            self.index = array("I")

    def get(self, sentence: str) -> str:
        """The translation, or "" if there is none. This is a binary search."""
        index, wanted = self.index, hash_of(sentence)
        low, high = 0, len(index) // 2
        while low < high:
            middle = (low + high) // 2
            if index[2 * middle] < wanted:
                low = middle + 1
            else:
                high = middle
        if 2 * low == len(index) or index[2 * low] != wanted:
            return ""
        start = index[2 * low - 1] if low else 0  # where the one before it ends
        self.file.seek(4 + 4 * len(index) + start)
        return self.file.read(index[2 * low + 1] - start).decode()
