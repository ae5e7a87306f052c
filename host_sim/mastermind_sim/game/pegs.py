"""The pegs' colours, for everything that has colour."""

COLOURS: dict[str, tuple[int, int, int]] = {
    "1": (245, 140, 30),  # orange
    "2": (50, 170, 80),  # green
    "3": (220, 50, 50),  # red
    "4": (150, 85, 205),  # purple
    "5": (50, 115, 230),  # blue
    "6": (245, 215, 50),  # yellow
    "7": (250, 160, 200),  # pink
    "8": (125, 130, 138),  # grey
}
