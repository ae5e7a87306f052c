"""Finds code that CPython takes and a board refuses, without running it.

micropython.txt lists what a board has. Types are not followed far, so this names only what is
sure, or nearly so, to fail.
"""

import ast
import builtins
import re
import sys
import warnings
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mastermind_sim.errors import Problem
from mastermind_sim.firmware import DESKTOP_FILES, Firmware, require_utf8

LISTED = map(str.split, Path(__file__).with_name("micropython.txt").read_text().splitlines())
ON_A_BOARD = {owner: set(names) for owner, *names in LISTED if owner != "#"}
TYPES = [getattr(builtins, name) for name in ON_A_BOARD if hasattr(builtins, name)]
METHODS = {name for it in TYPES for name in dir(it) if not name.startswith("_")}
METHODS -= {name for it in TYPES for name in ON_A_BOARD[it.__name__]}
BUILTINS = {name for name in vars(builtins) if name[0] != "_"} - ON_A_BOARD["builtins"]
BUILTINS |= {"exit", "quit"}
FOR_DEBUGGING = {"debugpy", "ipdb", "pdb", "traceback"}
ALSO_ON_A_BOARD = "_thread asyncio gc hashlib os platform random select socket ssl sys time"
MODULES = {*sys.stdlib_module_names, *FOR_DEBUGGING} - {*ON_A_BOARD, *ALSO_ON_A_BOARD.split()}
# Code that asks where it is, or that catches the lack, is taken to know what it is doing.
GUARD = re.compile(r"TYPE_CHECKING|platform|implementation|hasattr|(Attribute|Import|Name)Error")
NOT_CHECKED = re.compile(r"lib/.*|(.*/)?(test_[^/]*|conftest\.py)")
NO_STEP = "MicroPython cannot slice text or a tuple with a step. Make a list of it first."


class Mistake(NamedTuple):
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.message}"


def mistakes_in(firmware: Firmware) -> list[Mistake]:
    """In the files that are a maker's own, or that they have changed."""
    if firmware.built_in:
        return []
    ours = Firmware().paths()
    sources = {name: it.read_bytes() for name, it in firmware.paths().items() if name[-3:] == ".py"}
    theirs = {n: it for n, it in sources.items() if n not in ours or it != ours[n].read_bytes()}
    defined = frozenset(re.findall(r"def (\w+)", b"\n".join(theirs.values()).decode("latin-1")))
    defined |= {part for name in sources for part in name[:-3].split("/")}
    checked = (it for it in theirs if not (NOT_CHECKED.fullmatch(it) or it in DESKTOP_FILES))
    return [it for name in checked for it in mistakes(name, theirs[name], defined)]


@lru_cache(maxsize=300)
def mistakes(name: str, source: bytes, defined: frozenset[str] = frozenset()) -> list[Mistake]:
    """`defined` names the program's modules, and the functions in its other files."""
    try:
        require_utf8(name, source)
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source.decode("utf-8-sig", "replace"))
            compile(tree, name, "exec")
    except Problem as problem:
        return [Mistake(name, 1, str(problem))]
    except SyntaxError as error:
        return [Mistake(name, error.lineno or 1, f"{type(error).__name__}: {error.msg}")]
    checker = Checker(tree, defined)
    found = [(it, lacking_syntax(it)) for it in ast.walk(tree)]
    found += [(it, checker.lacking(it)) for it in unguarded(tree)]
    return sorted({Mistake(name, vars(it)["lineno"], said) for it, said in found if said})


def lack(thing: str) -> str:
    return f"MicroPython has no {thing}. Do without it."


def lacking_syntax(node: ast.AST) -> str | None:
    match node:
        case ast.Match():
            return "MicroPython has no match statement. Use if and elif."
        case ast.TryStar():
            return lack("except*")
        case ast.Dict(keys) if None in keys:
            return "MicroPython has no {**a}. Use dict(a), and then update."
        case ast.List(items, ast.Load()) | ast.Tuple(items, ast.Load()) | ast.Set(items):
            if any(isinstance(it, ast.Starred) for it in items):
                return "MicroPython has no [*a, b]. Use list(a) + [b]."
        case ast.FunctionDef(args=ast.arguments(posonlyargs=[_, *_])):
            return lack("/ among parameters")


def unguarded(node: ast.AST) -> Iterator[ast.AST]:
    """All the nodes that a board would run."""
    yield node
    tests = [it.type for it in getattr(node, "handlers", ())] + [getattr(node, "test", None)]
    if not any(test and GUARD.search(ast.unparse(test)) for test in tests):
        annotations = getattr(node, "annotation", None), getattr(node, "returns", None)
        for child in ast.iter_child_nodes(node):
            if child not in annotations:
                yield from unguarded(child)


class Checker:
    def __init__(self, tree: ast.AST, defined: frozenset[str]) -> None:
        self.defined = set(defined)
        self.imports: dict[str, str] = {}
        self.values: dict[str, list[ast.AST | None]] = {}  # all that each name is ever given
        given: dict[ast.AST, ast.AST] = {}
        for node in ast.walk(tree):
            match node:
                case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                    self.defined.add(name)
                case ast.Attribute(attr=name, ctx=ast.Store()):
                    self.defined.add(name)
                case ast.alias(name, asname):
                    self.imports[asname or name] = name
                case ast.Assign(targets, value):
                    given |= dict.fromkeys(targets, value)
                case ast.Name(name, ast.Store()) | ast.arg(name):
                    self.values.setdefault(name, []).append(given.get(node))

    def is_text(self, node: ast.AST | None) -> bool:
        if isinstance(node, ast.Name):
            values = self.values.get(node.id, [None])
            return all(not isinstance(it, ast.Name) and self.is_text(it) for it in values)
        if isinstance(node, ast.Call):
            return bool(re.fullmatch(r"str|.*\.(join|upper|lower|strip)", ast.unparse(node.func)))
        return isinstance(node, ast.Constant | ast.JoinedStr | ast.Tuple)

    def lacking(self, node: ast.AST) -> str | None:
        match node:
            case ast.Name(name, ast.Load()) if name in BUILTINS:
                if name not in {*self.defined, *self.imports, *self.values}:
                    return lack(name)
            case ast.ImportFrom(module, aliases) if module in ON_A_BOARD:
                for name in {it.name for it in aliases} - ON_A_BOARD[module] - {"*"}:
                    return lack(f"{module}.{name}")
            case ast.Import(names) | ast.ImportFrom(names=names, level=0):
                named = {str(getattr(node, "module", it.name)).partition(".")[0] for it in names}
                for name in named & MODULES - self.defined:
                    return f"MicroPython has no module {name}. Do without it, or put one in lib/."
            case ast.Attribute(ast.Name(owner), name) if self.imports.get(owner) in ON_A_BOARD:
                if name not in ON_A_BOARD[self.imports[owner]] and owner not in self.values:
                    return lack(f"{self.imports[owner]}.{name}")
            case ast.Call(ast.Attribute(owner, name)) if name in METHODS:
                is_an_object = name in self.defined or ast.unparse(owner) in ("self", *self.imports)
                if self.is_text(owner) or not is_an_object:
                    return lack(f"method {name}()")
            case ast.Subscript(owner, ast.Slice(step=ast.expr() as step)) if self.is_text(owner):
                return None if ast.unparse(step) == "1" else NO_STEP


class CheckSteps(ast.NodeTransformer):
    """Whether `x[::-1]` works depends on what x is, so a running program asks `sliceable`."""

    NEEDED = re.compile(rb":[^:\[\]\n]*:[^:\[\]\n]+\]")

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        step = isinstance(node.slice, ast.Slice) and node.slice.step
        if step and ast.unparse(step) != "1":
            node.value = ast.Call(ast.Name("<sliceable>", ast.Load()), [node.value], [])
        return node


def sliceable(value: object) -> object:
    if isinstance(value, str | bytes | bytearray | tuple):
        raise NotImplementedError(NO_STEP)
    return value
