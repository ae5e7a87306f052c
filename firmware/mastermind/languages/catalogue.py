"""Looks up translations. The computer compiles each .po file in this folder into a .bin file.

That holds the size of an index, the index, and then the translations. The index has 8 bytes for
each sentence: the CRC-32 of its English, and the start and length of its translation.
"""

import os
import struct
from binascii import crc32

FOLDER = __file__.rpartition("catalogue")[0]


def codes() -> list[str]:
    """English, and then the name of each file, such as "de"."""
    files = [name for name in os.listdir(FOLDER) if name.endswith(".bin") and name != "en.bin"]
    return ["en"] + sorted([name[:-4] for name in files])


class Catalogue:
    def __init__(self, code: str) -> None:
        try:
            self.file = open(FOLDER + code + ".bin", "rb")  # noqa: SIM115
            self.index = self.file.read(int.from_bytes(self.file.read(4), "little"))
        except (OSError, ValueError):  # the language has been removed, so the English shows
            self.index = b""

    def get(self, sentence: str) -> str:
        """The translation, or "" if there is none."""
        at = self.index.find(struct.pack("<I", crc32(sentence.encode())))
        if at % 8:  # which it is for -1, too
            return ""
        start, length = struct.unpack_from("<HH", self.index, at + 4)
        self.file.seek(4 + len(self.index) + start)
        return self.file.read(length).decode()
