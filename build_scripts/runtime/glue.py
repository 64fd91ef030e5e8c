"""Pyodide's Emscripten module, as the worker needs it."""

from build_scripts.errors import BuildError
from build_scripts.runtime.sources import pyodide_folder

_EDITS = {
    "import.meta.url": "moduleUrl",
    "export default ": "return ",
    # Loading an extension leaves two copies of its file behind, 11 MB for NumPy: one in a closure,
    "var module=binary instanceof": "var module=binary=binary instanceof",
    # and one in Python's own memory, for threads that Pyodide does not have.
    "HEAP8.slice(data,data+dataSize);": "HEAP8.slice(data,data+dataSize);_free(data);HEAPU32[handle+28>>>2]=0;",
}


def glue() -> str:
    """The module as a function body, since a worker on disk can import no file."""
    body = (pyodide_folder() / "pyodide.asm.mjs").read_text(encoding="utf-8")
    for old, new in _EDITS.items():
        if old not in body:
            raise BuildError(f"This Pyodide's module has no `{old}`. Update the edits in runtime/glue.py.")
        body = body.replace(old, new)
    # Under Deno the module's address must be a path that is absolute on Windows too.
    return f'"use strict";const moduleUrl="file:///C:/pyodide.asm.mjs";{body}'
