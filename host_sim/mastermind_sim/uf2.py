"""Reads and writes UF2, the file format that a Pico in BOOTSEL mode takes."""

import struct
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

# Two magic numbers, flags, address, payload size, block number, block count, family, the payload
# and a last magic number.
BLOCK = struct.Struct("<8I476sI")
MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
HAS_FAMILY = 0x2000
PAGE, SECTOR = 256, 4096
LARGEST = 34_000_000  # a UF2 is twice the size of what it holds, and flash stops at 16 MiB

RP2040, ABSOLUTE, RP2350 = 0xE48BFF56, 0xE48BFF57, 0xE48BFF59
CHIPS = {RP2040: "an RP2040", RP2350: "an RP2350", 0xE48BFF5A: "an RP2350's RISC-V cores"}


@dataclass
class Uf2:
    family: int
    pages: dict[int, bytes] = field(default_factory=dict)  # by address
    # An RP2350 file opens with a block of its own family and numbering (erratum RP2350-E10).
    preamble: bytes = b""

    @classmethod
    def decode(cls, content: bytes) -> "Uf2":
        """Raises ValueError unless this is one whole UF2 for one chip."""
        if not content or len(content) % BLOCK.size:
            raise ValueError("not a whole UF2 file")
        uf2, headers = cls(0), set()
        for index, block in enumerate(BLOCK.iter_unpack(content)):
            first, second, _, address, size, _, count, family, payload, last = block
            if (first, second, last) != MAGIC or size != PAGE or address % PAGE:
                raise ValueError("a damaged UF2 file")
            if index == 0 and family == ABSOLUTE:
                uf2.preamble = content[: BLOCK.size]
            else:
                uf2.family, uf2.pages[address] = family, payload[:PAGE]
                headers.add((family, count))
        if headers != {(uf2.family, len(uf2.pages))}:
            raise ValueError("a UF2 file with blocks missing")
        return uf2

    @classmethod
    def read(cls, path: Path) -> "Uf2 | None":
        """None unless the file is one whole UF2."""
        with suppress(ValueError), path.open("rb") as file:
            return cls.decode(file.read(LARGEST))

    def put(self, address: int, content: bytes) -> None:
        for offset in range(0, len(content), PAGE):
            self.pages[address + offset] = content[offset : offset + PAGE].ljust(PAGE, b"\xff")

    def encode(self) -> bytes:
        # The boot ROM loses data unless each sector it touches is whole (erratum RP2040-E14).
        sectors = sorted({address - address % SECTOR for address in self.pages})
        addresses = [sector + offset for sector in sectors for offset in range(0, SECTOR, PAGE)]
        blocks = [self.preamble]
        for number, address in enumerate(addresses):
            header = (HAS_FAMILY, address, PAGE, number, len(addresses), self.family)
            payload = self.pages.get(address, b"\xff" * PAGE)
            blocks.append(BLOCK.pack(*MAGIC[:2], *header, payload, MAGIC[2]))
        return b"".join(blocks)
