"""Precompiles the library files that Pyodide starts with. It runs in Node, when the site is built.

Compiling them would otherwise be most of the wait at every visit.
"""

import py_compile
import sys
import zipfile
from pathlib import Path

ALSO_NEEDED = "argparse calendar ctypes gettext hashlib sysconfig tomllib urllib.parse"


def quicker_library() -> bytes:
    for name in ALSO_NEEDED.split():
        __import__(name)
    library = next(path for path in sys.path if path.endswith(".zip"))
    used = {getattr(module, "__file__", "") for module in list(sys.modules.values())}
    source, compiled, made = Path("/tmp/source.py"), Path("/tmp/compiled"), Path("/tmp/made.zip")
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    with zipfile.ZipFile(library) as old, zipfile.ZipFile(made, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            if f"{library}/{name}" in used:
                source.write_bytes(content)
                py_compile.compile(str(source), str(compiled), name, invalidation_mode=unchecked)
                name, content = name + "c", compiled.read_bytes()
            new.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return made.read_bytes()
