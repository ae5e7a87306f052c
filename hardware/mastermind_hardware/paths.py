"""Where the files are."""

from pathlib import Path

HARDWARE = Path(__file__).resolve().parents[1]
CONFIG = HARDWARE.parent / "firmware" / "config.py"
PARTS = HARDWARE / "parts.csv"
PICTURES = HARDWARE / "pictures"
CASE = HARDWARE / "case"

BOARD = HARDWARE / "board"
SCHEMATIC = BOARD / "pocket-mastermind.kicad_sch"
PCB = BOARD / "pocket-mastermind.kicad_pcb"
GERBERS = BOARD / "gerbers.zip"
SYMBOLS = BOARD / "library" / "pocket.kicad_sym"
FOOTPRINTS = BOARD / "library" / "pocket.pretty"
