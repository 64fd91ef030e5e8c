"""Runs Python source in Pyodide, under Deno."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.javascript import deno
from build_scripts.paths import SCRIPTS
from build_scripts.runtime.glue import glue
from build_scripts.runtime.sources import pyodide_folder


def run_in_pyodide(source: str, archives: list[bytes], env: dict[str, str] | None = None) -> bytes:
    """The bytes that `source` leaves in its global `output`. The first archive holds the standard library."""
    with TemporaryDirectory() as scratch:
        paths = [Path(scratch, f"{number}.archive") for number in range(len(archives))]
        for path, content in zip(paths, archives, strict=True):
            path.write_bytes(content)
        job = {
            "pyodide": str(pyodide_folder()),
            "glue": glue(),
            "archives": [str(path) for path in paths],
            "source": source,
            "env": env or {},
            "scratch": scratch,
        }
        permissions = ["--allow-read", "--allow-env", f"--allow-write={scratch}"]
        deno("run", "--frozen", *permissions, SCRIPTS / "python" / "headless.ts", stdin=json.dumps(job))
        return Path(scratch, "output").read_bytes()
