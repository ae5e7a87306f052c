"""Runs a copy's files on CPython, with imports of their own.

Each program has its own table of modules and its own `import`, `open` and `print`. So every
start is a fresh one, and the stand-ins never reach the computer's own modules.
"""

import __future__

import ast
import builtins
import importlib
import io
import sys
from functools import lru_cache, partial, reduce
from importlib.machinery import SourceFileLoader
from importlib.util import resolve_name
from operator import attrgetter
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NoReturn, cast

from mastermind_sim.desktop.chip import Chip, NotSimulated
from mastermind_sim.desktop.disk import DesktopDisk
from mastermind_sim.desktop.pausing import MAY_SLEEP, Rewrite, Steps, finish
from mastermind_sim.firmware.portability import FOR_DEBUGGING, CheckSteps, sliceable

STAND_INS = {path.stem: path for path in (Path(__file__).parent / "stand_ins").glob("*.py")}
# CPython's own will do for these, though it has more in each than a board does.
SHARED = {"array", "binascii", "cmath", "collections", "errno", "hashlib", "heapq", "io", "json"}
SHARED |= {"math", "re", "struct"}
ONLY_ON_A_BOARD = {"_thread", "asyncio", "bluetooth", "cryptolib", "deflate", "dht", "ds18x20"}
ONLY_ON_A_BOARD |= {"network", "onewire", "platform", "rp2", "select", "socket"}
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
        self.builtins = vars(builtins) | own | chip.turns.builtins
        self.builtins |= {"input": self.input, "<sliceable>": sliceable}
        for name in ("exit", "quit"):  # which a board does not have
            self.builtins.pop(name, None)
        # MicroPython's compiler knows these without an import.
        micropython = self.load("micropython")
        self.builtins |= {"const": micropython.const, "micropython": micropython}
        self.builtins |= micropython.VIPER_NAMES

    async def run(self) -> None:
        main = ModuleType("__main__")
        for name in ("boot.py", "main.py"):
            if name in self.files.files and (steps := self.start(main, name)):
                await steps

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
            module = self.modules[name] = ModuleType(name)
            # The one for NeoPixels is itself MicroPython, and imports the others.
            own = {"__builtins__": self.builtins} if name == "neopixel" else {"program": self}
            vars(module).update(own, __getattr__=partial(refuse, name))
            exec(compiled(STAND_INS[name], cached=True), vars(module))
            return self.patched(module)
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
        self.modules[name] = module
        try:
            if place in self.files.files and (steps := self.start(module, place)):
                finish(steps)
            self.patched(module)
        except BaseException:
            self.modules.pop(name, None)
            raise
        if parent:
            setattr(parent, last, module)
        return module

    def find(self, name: str) -> str | None:
        """The board's name for a module's folder or file."""
        for top in self.path:
            stem = f"{top}/{name.replace('.', '/')}".lstrip("/")
            if stem in self.files.folders:
                return stem
            if f"{stem}.py" in self.files.files:
                return f"{stem}.py"
        return None

    def patched(self, module: ModuleType) -> ModuleType:
        for name, value in self.patches.get(module.__name__, {}).items():
            replace(module, name, value)
        return module

    def start(self, module: ModuleType, name: str) -> Steps | None:
        """Runs a file. One that has been rewritten is only started, and must then be awaited."""
        entry = self.files.files[name]
        path, source = (
            (entry, entry.read_bytes()) if isinstance(entry, Path) else (Path(name), entry)
        )
        vars(module).update(__file__=path.as_posix(), __builtins__=self.builtins)
        may_sleep = self.chip.turns.builtins and (name == "main.py" or MAY_SLEEP.search(source))
        # Cached bytecode would litter a maker's folder, and can miss two saves in one second.
        cached = self.cached and name.startswith("mastermind/") and path is entry
        return eval(compiled(path, cached, source, bool(may_sleep)), vars(module))


def refuse(module: str, name: str) -> NoReturn:
    raise NotSimulated(f"{module}.{name}")


def replace(module: ModuleType, name: str, value: object) -> None:
    *owners, last = name.split(".")
    setattr(reduce(getattr, owners, module), last, value)


@lru_cache(maxsize=1000)
def compiled(path: Path, cached: bool, source: bytes = b"", rewritten: bool = False) -> CodeType:
    if cached and not rewritten:
        return cast(CodeType, SourceFileLoader("firmware", str(path)).get_code("firmware"))
    flags = __future__.annotations.compiler_flag  # MicroPython never evaluates an annotation
    code: Any = source.decode("utf-8-sig", "replace")
    if rewritten or CheckSteps.NEEDED.search(source):
        code = CheckSteps().visit(ast.parse(code, path))
        code = ast.fix_missing_locations(Rewrite().visit(code) if rewritten else code)
        flags |= ast.PyCF_ALLOW_TOP_LEVEL_AWAIT * rewritten
    return compile(code, path, "exec", flags, dont_inherit=True)
