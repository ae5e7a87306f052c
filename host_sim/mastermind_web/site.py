"""Builds the static site. All its addresses are relative, so it works from any folder."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path
from string import Template

from filelock import FileLock

from mastermind_sim.errors import Problem
from mastermind_sim.firmware import DESKTOP_FILES, Firmware, content_of, precompile
from mastermind_sim.firmware.board_files import board_files
from mastermind_sim.game.pegs import COLOURS
from mastermind_sim.runtime import cache
from mastermind_tools.install.manifest import digest, encode, entries
from mastermind_web.inside.workspace import zipped
from mastermind_web.material import material, pictures, printouts

Site = dict[str, bytes]

HERE = Path(__file__).parent
PAGE = HERE / "page"
PACKAGES = ("mastermind_sim", "mastermind_tools", "mastermind_web")
# Pure Python, so the copies that are installed here run in a browser too.
GAME_LIBRARIES = ("babel",)
TOOL_LIBRARIES = ("pytest", "iniconfig", "packaging", "pluggy", "pygments")
TOOL_LIBRARIES += ("mpremote", "platformdirs", "pyserial", "rich")
# mpremote imports pyserial's list of ports, which refuses to load in a browser. It is never used.
NO_PORTS = {"serial/tools/list_ports.py": b""}
SHIPPED = (".py", ".txt", ".toml")
NOT_SHIPPED = re.compile(r"^\.\.|\.(pyc|json)$|locale-data/(?!(en|root)\.)")
PYODIDE = ("pyodide.asm.wasm", "pyodide-lock.json")
LIBRARY = "python_stdlib.zip"
QUICK_START = """
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
const python = await loadPyodide();
python.runPython(readFileSync("quick_start.py", "utf8"));
writeFileSync("draft.zip", python.runPython("quicker_library()").toJs());
"""


def build() -> Site:
    """Each file by its name.

    The program is in folders that are named after their contents, so that a page can never be
    given a file from another version.
    """
    modules, printed = npm_packages(), printouts()
    pyodide = {name: (modules / "pyodide" / name).read_bytes() for name in PYODIDE}
    pyodide[LIBRARY] = (modules.parent / LIBRARY).read_bytes()
    program = bundled(modules, "main.ts", "worker.ts", "style.css") | {
        "game.zip": zipped(our_python() | libraries(GAME_LIBRARIES) | precompiled(".po")),
        "tools.zip": zipped(libraries(TOOL_LIBRARIES) | NO_PORTS | precompiled(".py")),
        "material.json": json.dumps(material(list(printed))).encode(),
    }
    program["worker.js"] = constant("PYODIDE", f"../{version_of(pyodide)}/") + program["worker.js"]
    offline = bundled(modules, "offline.ts")["offline.js"]  # alone, since it can import no chunks
    in_folders = in_folder(pyodide) | in_folder(program)
    others = {name: (PAGE / name).read_bytes() for name in ("icon.png", "manifest.json")}
    others |= {"index.html": index(version_of(program)), "licences.txt": licences(modules)}
    others |= pictures()
    revision = version_of(others)  # without the printouts, which have the date in them
    listed = [*in_folders, *({"url": name, "revision": revision} for name in others | printed)]
    return in_folders | others | printed | {"offline.js": constant("FILES", listed) + offline}


def index(version: str) -> bytes:
    colours = " ".join(f"--peg-{peg}: rgb{colour};" for peg, colour in COLOURS.items())
    page = Template((PAGE / "index.html").read_text("utf-8"))
    return page.substitute(colours=colours, version=version).encode()


def version_of(files: Site) -> str:
    return digest(encode(entries(files)))


def in_folder(files: Site) -> Site:
    folder = version_of(files)
    return {f"{folder}/{name}": content for name, content in files.items()}


# JavaScript


def npm_packages() -> Path:
    """Downloads the packages that package.json pins, once, and gives their folder."""
    wanted = (HERE / "package.json").read_bytes()
    quick_start = (HERE / "inside" / "quick_start.py").read_bytes()
    folder = cache() / f"npm-{digest(wanted + quick_start)}"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / LIBRARY).exists():
            cure = "Check your internet connection, and that Node.js is version 18 or later."
            (folder / "package.json").write_bytes(wanted)
            install = ["install", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
            run("npm", install, folder, cure)
            (folder / "quick_start.py").write_bytes(quick_start)
            (folder / "quick_start.mjs").write_text(QUICK_START)
            run("node", ["quick_start.mjs"], folder, cure)
            (folder / "draft.zip").rename(folder / LIBRARY)
    return folder / "node_modules"


def constant(name: str, value: object) -> bytes:
    """A line to put in front of a script."""
    return f"const {name} = {json.dumps(value)};\n".encode()


def bundled(modules: Path, *entries: str) -> Site:
    with tempfile.TemporaryDirectory() as out:
        options = [str(modules / "esbuild" / "bin" / "esbuild"), *entries, f"--outdir={out}"]
        options += ["--bundle", "--splitting", "--minify", "--format=esm", "--target=es2022"]
        options += ["--external:node:*", "--external:ws", "--log-level=error"]
        cure = f"Delete the folder {modules.parent}, and try again."
        run("node", options, PAGE, cure, NODE_PATH=str(modules))
        return {path.name: path.read_bytes() for path in Path(out).iterdir()}


def run(name: str, arguments: list[str], folder: Path, cure: str, **variables: str) -> None:
    program = shutil.which(name)
    if not program:
        raise Problem(
            f"Building the browser version needs {name}, which is not installed. "
            "Install Node.js from nodejs.org, and try again."
        )
    done = subprocess.run(
        [program, *arguments], cwd=folder, env=os.environ | variables, capture_output=True
    )
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise Problem(f"{name} failed ({said}). {cure}")


def licences(modules: Path) -> bytes:
    notices = [b"Pyodide is under the Mozilla Public License 2.0: https://pyodide.org"]
    notices += [b"Python's libraries have their licences inside game.zip and tools.zip."]
    for path in sorted([*modules.glob("*/LICENSE"), *modules.glob("@*/*/LICENSE")]):
        notices.append(f"{path.parent.relative_to(modules)}\n\n".encode() + path.read_bytes())
    return b"\n\n".join(notices)


# Python


def our_python() -> Site:
    """Laid out as in the wheel."""
    paths = {
        name if name.startswith("mastermind/") else f"mastermind_sim/top_level/{name}": path
        for name, path in Firmware().paths().items()
    }
    for package in PACKAGES:
        found = board_files(Path(import_module(package).__path__[0]), f"{package}/")
        paths |= {name: path for name, path in found if Path(name).suffix in SHIPPED}
    return {name: path.read_bytes() for name, path in paths.items()}


def libraries(names: tuple[str, ...]) -> Site:
    return {
        path.as_posix(): path.read_binary()
        for library in names
        for path in distribution(library).files or ()
        if not NOT_SHIPPED.search(path.as_posix())
    }


def precompiled(ending: str) -> Site:
    """Each file ready made, under its source's digest, since a browser has no mpy-cross."""
    return {
        f"precompiled/{name}/{digest(path.read_bytes())}": (
            precompile(name, path.read_bytes()) if ending == ".py" else content_of(name, path)
        )
        for name, path in Firmware().installed().items()
        if path.suffix == ending and name not in DESKTOP_FILES
    }
