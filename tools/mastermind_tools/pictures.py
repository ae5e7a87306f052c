"""Makes the pictures in docs/pictures from the key scripts beside them.

Run `python -m mastermind_tools.pictures` in a checkout.
"""

from pathlib import Path

from PIL import Image

from mastermind_sim.device import Device
from mastermind_sim.panel.picture import picture
from mastermind_sim.play.drawing import SIZE, picture_of, pygame
from mastermind_sim.play.view import View
from mastermind_sim.script import perform, read_script

FOLDER = Path("docs", "pictures")
GAP = 12
BACKDROP = (236, 238, 242)


def strip(script: Path) -> Image.Image:
    """The screen at each `show`, side by side."""
    screens: list[Image.Image] = []
    with Device(secret="3632", seed=1) as device:
        perform(device, read_script(script), lambda: screens.append(picture(device.panel, 2)))
    width, height = screens[0].size
    row = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    for place, screen in enumerate(screens):
        row.paste(screen.convert("RGBA"), (place * (width + GAP), 0))
    return row


def animate(script: Path) -> None:
    """The whole handheld, with each key going down and coming up."""
    frames, times = [], []
    with Device(secret="3632") as device:
        for key in read_script(script):
            for move, ms in ((device.down, 160), (device.up, 900 if key == "ok" else 200)):
                move(key)
                device.wait(ms)
                pixels = pygame.image.tobytes(picture_of(View.of(device), BACKDROP), "RGB")
                frames.append(Image.frombytes("RGB", SIZE, pixels).resize((720, 432)))
                times.append(ms)
    # The finished game comes first too, for viewers that show a single frame.
    palette = frames[-1].quantize(255, kmeans=8)
    first, *rest = (
        frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames[-1:] + frames
    )
    first.save(
        script.with_suffix(".gif"),
        save_all=True,
        append_images=rest,
        duration=[2000, *times],
        loop=0,
    )


if __name__ == "__main__":
    for path in sorted(FOLDER.glob("*.txt")):
        if path.stem == "animation":
            animate(path)
        else:
            strip(path).save(path.with_suffix(".png"), optimize=True)
