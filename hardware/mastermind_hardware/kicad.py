"""Everything that KiCad makes or checks."""

import json
import os
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from .paths import BOARD, GERBERS, PCB, PICTURES, SCHEMATIC
from .programs import run

LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.Silkscreen,B.Silkscreen,Edge.Cuts"


def export_netlist(path: Path) -> None:
    run("kicad-cli", "sch", "export", "netlist", "--format=kicadxml", "-o", path, SCHEMATIC)


def build_board(path: Path = PCB) -> None:
    python = os.environ.get("KICAD_PYTHON", "/usr/bin/python3")
    with TemporaryDirectory() as folder:
        netlist = Path(folder, "netlist.xml")
        export_netlist(netlist)
        run(python, "-m", "mastermind_hardware.pcb", netlist, path)


def _report(*command: str | Path) -> dict:
    with TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        run("kicad-cli", *command, "--severity-all", "--format=json", "-o", report)
        return json.loads(report.read_text(encoding="utf-8"))


def _describe(violation: dict) -> str:
    items = "; ".join(f"{item['description']} at {item['pos']}" for item in violation["items"])
    return f"{violation['description']}: {items}"


def schematic_violations(path: Path = SCHEMATIC) -> list[str]:
    """Everything that the electrical rule check reports, warnings included."""
    sheets = _report("sch", "erc", path)["sheets"]
    return [_describe(violation) for sheet in sheets for violation in sheet["violations"]]


def board_violations(path: Path = PCB) -> list[str]:
    """Everything that the design rule check reports, and any difference from the schematic."""
    report = _report("pcb", "drc", path, "--schematic-parity", "--all-track-errors")
    kinds = ("violations", "unconnected_items", "schematic_parity")
    return [_describe(violation) for kind in kinds for violation in report[kind]]


def plot(folder: Path) -> None:
    """Writes the Gerber and drill files."""
    export = ("kicad-cli", "pcb", "export")
    run(*export, "gerbers", "--layers", LAYERS, "--no-x2", "--no-netlist", "-o", folder, PCB)
    run(*export, "drill", "--excellon-separate-th", "-o", f"{folder}{os.sep}", PCB)


def export_for_ordering() -> None:
    run("kicad-cli", "sch", "export", "pdf", "-o", BOARD / "schematic.pdf", SCHEMATIC)
    with TemporaryDirectory() as folder, zipfile.ZipFile(GERBERS, "w") as archive:
        plot(Path(folder))
        for file in sorted(Path(folder).iterdir()):
            archive.writestr(zipfile.ZipInfo(file.name), file.read_bytes(), zipfile.ZIP_DEFLATED)


def draw_board() -> None:
    for name, side in (("front", "top"), ("back", "bottom")):
        path = PICTURES / f"board-{name}.png"
        size = ("--width=1600", "--height=1160", "--zoom=1.35")
        run("kicad-cli", "pcb", "render", "--side", side, *size, "-o", path, PCB)
        picture = Image.open(path)
        picture.crop(picture.getbbox()).quantize(128).save(path, optimize=True)
