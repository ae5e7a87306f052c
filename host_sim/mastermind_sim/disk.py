"""A board's littlefs filesystem, as the bytes that lie in its flash."""

from pathlib import PurePosixPath

from littlefs import LittleFS, UserContext

BLOCK_SIZE = 4096
PICO_START, PICO_BLOCKS = 0x100A0000, 352


def mount(image: bytearray, blank: bool = False) -> LittleFS:
    """The filesystem in `image`, with MicroPython's settings. Changes go into `image`."""
    disk = LittleFS(
        UserContext(buffer=image),
        mount=False,
        block_size=BLOCK_SIZE,
        block_count=len(image) // BLOCK_SIZE,
        read_size=32,
        prog_size=256,
        cache_size=1024,
        disk_version=0x00020000,
    )
    if blank:
        disk.format()
    disk.mount()
    return disk


def pack(files: dict[str, bytes], blocks: int = PICO_BLOCKS) -> bytearray:
    """A fresh filesystem holding these files."""
    image = bytearray(b"\xff" * BLOCK_SIZE * blocks)
    disk = mount(image, blank=True)
    for name, content in files.items():
        disk.makedirs(str(PurePosixPath("/", name).parent), exist_ok=True)
        with disk.open(name, "wb") as file:
            file.write(content)
    return image


def unpack(image: bytearray) -> dict[str, bytes]:
    """Every file in the filesystem."""
    disk = mount(image)
    files = {}
    for folder, _, names in disk.walk("/"):
        for name in names:
            path = f"{folder}/{name}".lstrip("/")
            with disk.open(path, "rb") as file:
                files[path] = file.read()
    return files
