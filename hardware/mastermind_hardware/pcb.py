"""Builds the board from the schematic's netlist: `python3 -m mastermind_hardware.pcb NETLIST OUT`.

This runs under the Python that KiCad came with, so it imports no other third-party package.
"""

import math
import sys
from itertools import pairwise
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pcbnew  # pyright: ignore[reportMissingImports]

from . import layout, silkscreen
from .layout import Place, Point, Track
from .paths import FOOTPRINTS

mm = pcbnew.FromMM


def _vector(point: Point) -> Any:
    x, y = layout.PAGE_ORIGIN
    return pcbnew.VECTOR2I(round((x + point[0]) * 1e6), round((y + point[1]) * 1e6))


def _point(vector: Any) -> Point:
    x, y = layout.PAGE_ORIGIN
    return round(vector.x / 1e6 - x, 4), round(vector.y / 1e6 - y, 4)


def _bend(start: Point, end: Point) -> Point:
    """Where a straight run from `start` must turn to reach `end` at 45 degrees."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    diagonal = min(abs(dx), abs(dy))
    return end[0] - math.copysign(diagonal, dx), end[1] - math.copysign(diagonal, dy)


def _place(reference: str, value: str) -> Place:
    if value not in layout.KEY_CENTRES:
        return layout.PLACES[reference]
    (x, y), (dx, dy) = layout.KEY_CENTRES[value], layout.KEY_FIRST_PAD
    return Place(x + dx, y + dy)


def add_parts(board: Any, netlist: ElementTree.Element) -> None:
    for part in netlist.iter("comp"):
        reference, value = part.attrib["ref"], part.findtext("value", "")
        library, name = part.findtext("footprint", "").split(":")
        footprint = pcbnew.FootprintLoad(str(FOOTPRINTS), name)
        board.Add(footprint)
        footprint.SetFPID(pcbnew.LIB_ID(library, name))
        footprint.SetPath(pcbnew.KIID_PATH(f"/{part.findtext('tstamps')}"))
        footprint.SetReference(reference)
        footprint.SetValue(value)
        footprint.Reference().SetVisible(False)  # the silkscreen has plainer names
        place = _place(reference, value)
        footprint.SetPosition(_vector((place.x, place.y)))
        footprint.SetOrientationDegrees(place.angle)
        if place.back:
            footprint.Flip(footprint.GetPosition(), pcbnew.FLIP_DIRECTION_LEFT_RIGHT)


def add_nets(board: Any, netlist: ElementTree.Element) -> None:
    for entry in netlist.iter("net"):
        net = pcbnew.NETINFO_ITEM(board, entry.attrib["name"])
        board.Add(net)
        for node in entry:
            for pad in board.FindFootprintByReference(node.attrib["ref"]).Pads():
                if pad.GetNumber() == node.attrib["pin"]:
                    pad.SetNet(net)


def add_track(board: Any, track: Track) -> None:
    starts, ends = (list(board.FindFootprintByReference(part).Pads()) for part in track[:2])
    shared = {pad.GetNetname() for pad in starts} & {pad.GetNetname() for pad in ends}
    (net,) = {track.net} if track.net else shared - {"GND", ""}
    (start,) = (_point(pad.GetPosition()) for pad in starts if pad.GetNetname() == net)
    targets = [_point(pad.GetPosition()) for pad in ends if pad.GetNetname() == net]
    targets.sort(key=lambda target: math.dist(start, target))  # a key has two pads to a net
    for here, there in pairwise((start, *track.via, *targets)):
        for a, b in pairwise((here, _bend(here, there), there)):
            if math.dist(a, b) > 0.001:
                segment = pcbnew.PCB_TRACK(board)
                segment.SetStart(_vector(a))
                segment.SetEnd(_vector(b))
                segment.SetWidth(mm(track.width))
                segment.SetLayer(pcbnew.B_Cu if track.back else pcbnew.F_Cu)
                segment.SetNet(board.FindNet(net))
                board.Add(segment)


def _add_shape(board: Any, kind: int, layer: int, start: Point, end: Point) -> Any:
    shape = pcbnew.PCB_SHAPE(board, kind)
    shape.SetLayer(layer)
    shape.SetWidth(mm(0.15))
    shape.SetStart(_vector(start))
    shape.SetEnd(_vector(end))
    board.Add(shape)
    return shape


def add_edge(board: Any) -> None:
    radius = layout.CORNER_RADIUS
    right, bottom = layout.WIDTH - radius, layout.HEIGHT - radius
    centres = ((right, bottom), (radius, bottom), (radius, radius), (right, radius))
    arcs = [
        [
            (x + radius * math.cos(angle), y + radius * math.sin(angle))
            for angle in (math.radians(90 * quarter + step) for step in (0, 45, 90))
        ]
        for quarter, (x, y) in enumerate(centres)
    ]
    for arc, following in pairwise((*arcs, arcs[0])):
        corner = _add_shape(board, pcbnew.SHAPE_T_ARC, pcbnew.Edge_Cuts, arc[0], arc[2])
        corner.SetArcGeometry(*map(_vector, arc))
        _add_shape(board, pcbnew.SHAPE_T_SEGMENT, pcbnew.Edge_Cuts, arc[2], following[0])


def add_mark(board: Any, layer: int, mark: silkscreen.Mark) -> None:
    match mark:
        case silkscreen.Outline(points):
            for start, end in pairwise(points):
                _add_shape(board, pcbnew.SHAPE_T_SEGMENT, layer, start, end)
        case silkscreen.Dot((x, y)):
            _add_shape(board, pcbnew.SHAPE_T_CIRCLE, layer, (x, y), (x + 0.12, y)).SetFilled(True)
        case silkscreen.Text(words, at, size, angle):
            text = pcbnew.PCB_TEXT(board)
            text.SetText(words)
            text.SetLayer(layer)
            text.SetMirrored(layer == pcbnew.B_SilkS)
            text.SetPosition(_vector(at))
            text.SetTextSize(pcbnew.VECTOR2I(mm(size), mm(size)))
            text.SetTextThickness(mm(size * 0.16))
            text.SetTextAngleDegrees(angle)
            board.Add(text)


def _add_zone(board: Any, layer: int, corner: Point, opposite: Point) -> Any:
    zone = pcbnew.ZONE(board)
    zone.SetLayer(layer)
    (left, top), (right, bottom) = corner, opposite
    for point in ((left, top), (right, top), (right, bottom), (left, bottom)):
        zone.AppendCorner(_vector(point), -1)
    board.Add(zone)
    return zone


def add_ground(board: Any) -> None:
    for layer in (pcbnew.F_Cu, pcbnew.B_Cu):
        pour = _add_zone(board, layer, (0, 0), (layout.WIDTH, layout.HEIGHT))
        pour.SetNet(board.FindNet("GND"))
        pour.SetLocalClearance(mm(0.35))
        pour.SetMinThickness(mm(0.25))
        pour.SetThermalReliefGap(mm(0.4))  # thin spokes let a small iron heat a ground pad
        pour.SetThermalReliefSpokeWidth(mm(0.4))
    for point in layout.STITCHES:
        via = pcbnew.PCB_VIA(board)
        via.SetPosition(_vector(point))
        via.SetWidth(mm(0.8))
        via.SetDrill(mm(0.4))
        via.SetNet(board.FindNet("GND"))
        board.Add(via)
    for side, corner, opposite in layout.BARE_AREAS:
        bare = _add_zone(board, pcbnew.B_Cu if side == "back" else pcbnew.F_Cu, corner, opposite)
        bare.SetIsRuleArea(True)
        bare.SetDoNotAllowCopperPour(True)
        bare.SetDoNotAllowTracks(False)
        bare.SetDoNotAllowPads(False)


def build(netlist: ElementTree.Element, path: Path) -> None:
    pcbnew.KIID.SeedGenerator(1)  # the same identifiers every time
    board = pcbnew.BOARD()
    board.GetTitleBlock().SetTitle(layout.TITLE)
    board.GetTitleBlock().SetRevision(layout.REVISION)
    board.GetDesignSettings().SetBoardThickness(mm(layout.THICKNESS))
    add_edge(board)
    add_parts(board, netlist)
    add_nets(board, netlist)
    for track in layout.TRACKS:
        add_track(board, track)
    for layer, marks in ((pcbnew.F_SilkS, silkscreen.front()), (pcbnew.B_SilkS, silkscreen.back())):
        for mark in marks:
            add_mark(board, layer, mark)
    add_ground(board)
    pcbnew.SaveBoard(str(path), board, True)

    board = pcbnew.LoadBoard(str(path))  # now with the project's rules, which the pours obey
    pcbnew.ZONE_FILLER(board).Fill(board.Zones())
    pcbnew.SaveBoard(str(path), board, True)


if __name__ == "__main__":
    build(ElementTree.parse(sys.argv[1]).getroot(), Path(sys.argv[2]))
