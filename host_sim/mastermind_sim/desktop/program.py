"""Runs a copy's files on CPython, with imports of their own.

Each program has its own table of modules and its own `import`, `open` and `print`. So every
start is a fresh one, and the stand-ins never reach the computer's own modules.
"""

import __future__

import builtins
import importlib
import io
import sys
from functools import lru_cache, reduce
from importlib.machinery import SourceFileLoader
from importlib.util import resolve_name
from operator import attrgetter
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, cast

from mastermind_sim.desktop.chip import Chip, NotSimulated
from mastermind_sim.desktop.disk import DesktopDisk
from mastermind_sim.firmware import require_utf8

STAND_INS = {path.stem: path for path in (Path(__file__).parent / "stand_ins").glob("*.py")}
# CPython's own will do for these, though it has more in each than a board does.
SHARED = {"array", "binascii", "cmath", "collections", "errno", "hashlib", "heapq", "io", "json"}
SHARED |= {"math", "re", "struct"}
FOR_DEBUGGING = {"debugpy", "ipdb", "pdb", "traceback"}
ONLY_ON_A_BOARD = {"_thread", "asyncio", "bluetooth", "cryptolib", "deflate", "dht", "ds18x20"}
ONLY_ON_A_BOARD |= {"framebuf", "network", "onewire", "platform", "rp2", "select", "socket"}
ONLY_ON_A_BOARD |= {"uctypes", "vfs"}
BUILT_IN = {*STAND_INS, *SHARED, *ONLY_ON_A_BOARD}

Patches = dict[str, dict[str, object]]  # for each module, new values by their dotted names


class Program:
    """One start of main.py. `cached` allows Python's own cache of compiled files."""

    def __init__(self, chip: Chip, files: DesktopDisk, cached: bool, patches: Patches) -> None:
        self.chip = chip
        self.patches = patches
        self.files = files
        self.cached = cached
        self.path = ["", ".frozen", "/lib"]
        self.modules: dict[str, ModuleType] = {}
        own = {"__import__": self.import_, "open": files.open, "print": self.print}
        self.builtins = vars(builtins) | own | {"input": self.input}
        for name in ("exit", "quit"):  # which a board does not have
            self.builtins.pop(name, None)
        # MicroPython's compiler knows these without an import.
        micropython = self.load("micropython")
        self.builtins |= {"const": micropython.const, "micropython": micropython}
        self.builtins |= micropython.VIPER_NAMES

    def run(self) -> None:
        for name in ("boot.py", "main.py"):
            if name in self.files.installed:
                self.execute(ModuleType("__main__"), self.files.installed[name], self.cached)

    def print(self, *values: object, file: Any = None, **options: Any) -> None:
        if sys._getframe(1).f_code.co_filename == "<stdin>":  # typed into the debugger
            file = file or sys.stdout
        text = io.StringIO()
        print(*values, file=text, **options)
        (file.write if file else self.chip.printed.append)(text.getvalue())

    def input(self, _prompt: str = "") -> str:
        raise NotSimulated("input")

    def import_(
        self,
        name: str,
        globals: dict[str, Any] | None = None,
        locals: object = None,
        fromlist: Any = (),
        level: int = 0,
    ) -> ModuleType:
        # An empty list is the mark of CPython fetching something for its own use.
        if fromlist == [] or name.partition(".")[0] in SHARED | FOR_DEBUGGING:
            return builtins.__import__(name, None, None, fromlist)
        if level:
            name = resolve_name("." * level + name, (globals or {}).get("__package__"))
        module = self.load(name)
        for part in fromlist or ():
            if "__path__" not in vars(module):
                if "__getattr__" in vars(module) and part != "*":
                    getattr(module, part)  # so that a stand-in can say why it lacks it
            elif part not in vars(module) and self.find(f"{name}.{part}"):
                self.load(f"{name}.{part}")
        return module if fromlist else self.load(name.partition(".")[0])

    def load(self, name: str) -> ModuleType:
        if name in self.modules:
            return self.modules[name]
        if name in STAND_INS:
            module = ModuleType(name)
            vars(module)["program"] = self
            # The one for NeoPixels is itself MicroPython, and imports the others.
            return self.register(module, STAND_INS[name], True, own_imports=name == "neopixel")
        if name in SHARED:
            return importlib.import_module(name)
        if name.startswith("u") and name[1:] in BUILT_IN:  # utime, as older tutorials have it
            return self.load(name[1:])
        return self.load_from_disk(name)

    def patch(self, target: str, value: object) -> None:
        """`target` is a module's name and a name within it, such as "config.OK_KEY"."""
        module, _, name = target.partition(".")
        while "." in name and self.find(f"{module}.{name.partition('.')[0]}"):
            inner, _, name = name.partition(".")
            module += f".{inner}"
        if module in SHARED:
            raise AttributeError(f"{module} is shared with the tests")
        if module != "config":  # whose optional names may well be missing
            attrgetter(name)(self.load(module))
        replace(self.load(module), name, value)
        self.patches.setdefault(module, {})[name] = value

    def load_from_disk(self, name: str) -> ModuleType:
        parent_name, _, last = name.rpartition(".")
        parent = self.load(parent_name) if parent_name else None
        if name in self.modules:  # its package imported it
            return self.modules[name]
        place = self.find(name)
        if not place and name in ONLY_ON_A_BOARD:
            raise ImportError(str(NotSimulated(name)))
        if not place:
            raise ImportError(f"no module named '{name}'")
        module = ModuleType(name)
        module.__package__ = parent_name
        if place in self.files.folders:
            module.__package__, module.__path__ = name, [place]
            place += "/__init__.py"
        self.register(module, self.files.installed.get(place), self.cached)
        if parent:
            setattr(parent, last, module)
        return module

    def find(self, name: str) -> str | None:
        """The board's name for a module's folder or file."""
        for top in self.path:
            stem = f"{top}/{name.replace('.', '/')}".lstrip("/")
            if stem in self.files.folders:
                return stem
            if f"{stem}.py" in self.files.installed:
                return f"{stem}.py"
        return None

    def register(
        self, module: ModuleType, path: Path | None, cached: bool, own_imports: bool = True
    ) -> ModuleType:
        self.modules[module.__name__] = module
        try:
            if path:
                self.execute(module, path, cached, own_imports)
            for name, value in self.patches.get(module.__name__, {}).items():
                replace(module, name, value)
        except BaseException:
            self.modules.pop(module.__name__, None)
            raise
        return module

    def execute(
        self, module: ModuleType, path: Path, cached: bool, own_imports: bool = True
    ) -> None:
        module.__file__ = path.as_posix()
        if own_imports:
            vars(module)["__builtins__"] = self.builtins
        exec(compiled(path, path.read_bytes(), cached), vars(module))


def replace(module: ModuleType, name: str, value: object) -> None:
    *owners, last = name.split(".")
    setattr(reduce(getattr, owners, module), last, value)


@lru_cache(maxsize=1000)
def compiled(path: Path, source: bytes, cached: bool) -> CodeType:
    require_utf8(path.name, source)
    # Cached bytecode would litter a maker's folder, and can miss two saves in one second.
    if cached and path.name not in ("main.py", "config.py"):
        return cast(CodeType, SourceFileLoader("firmware", str(path)).get_code("firmware"))
    # MicroPython never evaluates an annotation.
    return compile(source, path, "exec", __future__.annotations.compiler_flag, dont_inherit=True)
