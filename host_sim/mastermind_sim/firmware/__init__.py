"""The files of a program: the built-in game, a maker's copy, or any folder with a main.py."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import mastermind
from mastermind_sim import host
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import catalogue
from mastermind_sim.firmware.board_files import board_files
from mastermind_sim.game.own_glyphs import with_own_glyphs

DESKTOP_FILES = (
    "__builtins__.pyi",
    "mastermind/engine/viper.py",  # release 2.0 has these two
    "mastermind/interfaces.py",
    "mastermind/languages/template.pot",
    "mastermind/py.typed",
    "mastermind/viper.py",
)
TRANSLATION = re.compile(r"^(mastermind/languages/[^/]+)\.po$")
# littlefs keeps a file of up to this size inside its folder's list, and checks that whole list
# four times at every import. So small files are padded, which makes all imports much quicker.
INLINE_BYTES = 512
MAX_BYTES = 700_000  # the smallest board, a Pico W, has room for 848 KiB of files


class Firmware:
    """The folder that holds main.py, or a zip of it. None is built in."""

    def __init__(self, folder: Path | str | None = None) -> None:
        self.built_in = folder is None
        if folder is None:
            self.package = Path(mastermind.__file__).parent
            in_wheel = Path(__file__).parents[1] / "top_level"
            in_checkout = self.package.parent.name == "firmware"
            self.top = self.package.parent if in_checkout else in_wheel
        else:
            self.top = Path(folder).resolve()
            if self.top.is_file() and self.top.suffix.lower() == ".zip":
                from mastermind_sim.firmware.zipped import unpacked

                self.top = unpacked(self.top)
            self.package = self.top / "mastermind"
            if not self.top.exists():
                raise Problem(f"There is no folder {self.top}. Check each part of that path.")
            if not (self.top / "main.py").is_file():
                raise Problem(
                    f"{folder} has no main.py. Name your program's folder, "
                    "or make a copy of the game with 'mastermind copy DIR'."
                )

    @property
    def is_game(self) -> bool:
        has_game = (self.package / "__init__.py").is_file()
        return has_game and b"mastermind" in (self.top / "main.py").read_bytes().replace(b"\0", b"")

    def paths(self) -> dict[str, Path]:
        """Each file's name on a board, and where it is here, with all that a maker has added."""
        paths = dict(board_files(self.top))
        if self.package.parent != self.top:  # as in an installed wheel
            paths.update(board_files(self.package, "mastermind/"))
        return paths

    def installed(self) -> dict[str, Path]:
        """The same, but each translation has the name of the table that `content_of` makes."""
        paths = self.paths()
        if "mastermind/languages/__init__.py" in paths:  # release 2.0 reads a .po file itself
            return paths
        return {TRANSLATION.sub(r"\1.bin", name): path for name, path in paths.items()}

    def files(self, source: bool = False) -> dict[str, bytes]:
        """Exactly what goes on a board, precompiled unless `source`."""
        paths = self.installed()
        if sum(path.stat().st_size for path in paths.values()) > MAX_BYTES:
            largest = max(paths, key=lambda name: paths[name].stat().st_size)
            raise Problem(
                f"{self.top} holds more than {MAX_BYTES // 1000} KB, too much for a board. "
                f"Move out what the game does not need: the largest file is {largest}."
            )
        files = {}
        for name, path in paths.items():
            if name in DESKTOP_FILES or re.fullmatch(r"mastermind/(.*/)?font\.txt", name):
                continue
            content = content_of(name, path)
            if name.endswith(".py"):
                # Windows editors may add a byte-order mark, which MicroPython cannot read.
                content = content.removeprefix(b"\xef\xbb\xbf")
                require_utf8(name, content)
                compiled = precompile(name, content)  # even for source: it finds syntax errors
                # MicroPython runs main.py only as source, and what is beside it is there to edit.
                if compiled and not source and name.startswith("mastermind/"):
                    name = name.removesuffix(".py") + ".mpy"
                    content = compiled.ljust(INLINE_BYTES + 1, b"\0")
            files[name] = content
        return files

    def mode_named(self, word: str | None) -> str | None:
        """The mode that a word means, however its capitals, spaces and hyphens are written."""
        if word is None:
            return None
        found = map(re.compile(r"mastermind/modes/([^_/][^/]*)\.py").fullmatch, self.paths())
        modes = [match[1] for match in found if match]
        for mode in sorted(modes, key=lambda mode: mode != word):
            if re.sub("[-_ ]", "", mode).lower() == re.sub("[-_ ]", "", word).lower():
                return mode
        raise Problem(f"There is no mode '{word}'. The modes are {', '.join(modes)}.")

    def languages(self) -> dict[str, Path]:
        """Each translation's file, by its code."""
        paths = [path for name, path in self.paths().items() if "/languages/" in name]
        return {path.stem: path for path in paths if path.suffix == ".po"}

    def language_named(self, word: str | None) -> str | None:
        """The code that a word means: "DE" and "de_AT" are both "de", unless they have a file."""
        if word is None:
            return None
        codes = {code.lower().replace("-", "_"): code for code in ("en", *self.languages())}
        wanted = word.strip().lower().replace("-", "_")
        if code := codes.get(wanted) or codes.get(wanted.partition("_")[0]):
            if path := self.languages().get(code):
                content_of(f"mastermind/languages/{code}.bin", path)  # names any mistake in it
            return code
        raise Problem(f"There is no language '{word}'. Use one of {', '.join(codes.values())}.")

    def font(self) -> bytes:
        """font.bin, and after its own letters those that the add-ons draw."""
        own = self.package / "drivers" / "font.bin"
        font = own.read_bytes() if own.is_file() or self.built_in else Firmware().font()
        return with_own_glyphs(font, sorted(self.top.glob("addons/*.py")))


def content_of(name: str, path: Path) -> bytes:
    content = path.read_bytes()
    if name.endswith(".bin") and path.suffix == ".po":
        return host.current.precompiled(name, content) or catalogue.compiled(path)
    return content


def require_utf8(name: str, source: bytes) -> None:
    """MicroPython would garble the letters of any other file. In a comment, that does no harm."""
    try:
        source = source if source.isascii() else re.sub(rb"#.*", b"", source)
        source.replace(b"\0", b"\xff").decode()  # UTF-16 has zeros
    except UnicodeDecodeError:
        raise Problem(f"{name} is not saved as UTF-8. Save it again with that encoding.") from None


@cache
def precompile(name: str, source: bytes) -> bytes:
    """The .mpy for one source file. Its machine code, armv6m, suits all four boards.

    It is empty where there is no compiler, and the file then goes on the board as source.
    """
    if not (host.current.processes and find_spec("mpy_cross")):
        return host.current.precompiled(name, source)
    import subprocess
    import tempfile

    import mpy_cross

    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "in.py"), Path(folder, "out.mpy")
        given.write_bytes(source)
        # Tracebacks get the name that a board has to keep for the file anyway.
        options = ["-march=armv6m", "-s", name[:-2] + "mpy", "-o", str(made), str(given)]
        compiler = mpy_cross.run(
            *options, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        lines = compiler.communicate()[0].strip().splitlines()
        if compiler.returncode:
            place = "".join(f", {line.split(', ')[1]}" for line in lines if '", line ' in line)
            raise Problem(f"MicroPython cannot compile {name}{place}: {lines[-1]}. Correct it.")
        return made.read_bytes()
