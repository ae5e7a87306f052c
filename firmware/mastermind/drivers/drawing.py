"""Turns a maker's drawing into pixels."""


def pixels_of(art: str) -> bytes:
    """The 8 bytes of pixels for a drawing that is made of dots and #s."""
    rows = art.split()
    if len(rows) > 8 or any(len(row) > 8 or row.strip(".#") for row in rows):
        raise ValueError("Draw with dots and #, at most 8 across and 8 down.")
    return bytes(
        [sum(1 << y for y, row in enumerate(rows) if row[x : x + 1] == "#") for x in range(8)]
    )
