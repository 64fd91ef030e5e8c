"""Finds the least of the standard library and NumPy that the demos need."""

import json
from functools import cache

from build_scripts.cache import cached_text, digest, log
from build_scripts.errors import AuthorError
from build_scripts.runtime.archives import Files, archive, module_name
from build_scripts.runtime.bytecode import LEAN, compiled
from build_scripts.runtime.core import named_modules
from build_scripts.runtime.headless import run_in_pyodide
from build_scripts.runtime.sources import origin, standard_library, wheel_files

# Start-up imports these for things that no demo does. Each stand-in keeps only what start-up asks of it.
STAND_INS = {
    # An event loop, which brings logging, socket, ssl and subprocess.
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    # Installing wheels, which brings zipfile, shutil and tempfile.
    "pyodide/_package_loader.py": b"""
class Folder:
    def __str__(self): return "/usr/lib"
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages(): pass
""",
    # Colours for a terminal, whose themes are slow to declare.
    "_colorize.py": b"""
class Plain(str):
    def __getattr__(self, name): return self
def can_colorize(**options): return False
def get_theme(**options): return Plain()
""",
    # The docstrings of NumPy's C functions.
    "numpy/_core/_add_newdocs.py": b"",
    "numpy/_core/_add_newdocs_scalars.py": b"",
}

# Imports what bayes_core names, then does the things that import more only when first done.
_TRACE = """
import importlib, json, sys, traceback, warnings
import numpy as np

failures = {}
for name in NAMES:
    try:
        importlib.import_module(name)
    except ImportError as error:
        failures[name] = str(error)

repr(np.unique(np.median(np.eye(2), axis=0)))
"".encode("ascii"), "".encode("utf-8-sig")
warnings.warn("", RuntimeWarning)
try:
    np.no_such_name
except AttributeError:
    traceback.format_exc()
if "importlib.resources" in sys.modules:
    importlib.resources.files("numpy").joinpath("version.pyc").read_bytes()

loaded = [getattr(module.__spec__, "origin", None) for module in sys.modules.values() if hasattr(module, "__spec__")]
paths = [path.partition("/lib/python3.14/")[2] for path in loaded if path]
output = json.dumps([sorted(set(filter(None, paths))), failures]).encode()
"""


def library_key() -> str:
    return digest(origin(), repr(STAND_INS), repr(LEAN))


def lean_library() -> Files:
    """All of the standard library and NumPy, without docstrings."""

    def sources() -> Files:
        return standard_library() | wheel_files("numpy") | STAND_INS

    return compiled("the demos' library (once)", library_key(), sources, LEAN)


@cache
def _library_modules() -> set[str]:
    return set(
        cached_text("modules", library_key(), lambda: " ".join(map(module_name, lean_library()))).split()
    )


def needed_paths(core: Files) -> tuple[str, ...]:
    """The files of `lean_library` that this code loads. Pyodide is asked only when its imports change."""
    places: dict[str, tuple[str, int]] = {}
    for path, source in core.items():
        if path.endswith(".py"):
            imported, possible = named_modules(path, source)
            places |= dict.fromkeys(possible & _library_modules(), (path, 1))
            places |= {name: (path, line) for name, line in imported.items()}
    script = f"NAMES = {sorted(places)}\n{_TRACE}"

    def trace() -> str:
        log.info("Finding the modules that the demos need")
        return run_in_pyodide(script, [archive(lean_library())]).decode()

    paths, failures = json.loads(cached_text("modules", digest(library_key(), script), trace))
    for name, cause in failures.items():
        raise AuthorError(*places[name], f"demos cannot import {name} in the browser ({cause})")
    return tuple(paths)
