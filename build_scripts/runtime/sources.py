"""What the runtime is made from: Pyodide's npm package and the pinned wheels."""

import subprocess
import sys
from functools import cache
from pathlib import Path

from build_scripts.cache import cached_folder, digest_files, log
from build_scripts.errors import BuildError
from build_scripts.javascript import node_modules
from build_scripts.runtime.archives import Files, unzip

WHEEL_PINS = Path(__file__).with_name("wheels.txt")
TABLE_LIBRARIES = ("charset_normalizer", "et_xmlfile", "openpyxl")
_BROWSER = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:"]


def pyodide_folder() -> Path:
    return node_modules() / "pyodide"


@cache
def origin() -> str:
    """A cache key for everything that this module gives."""
    return digest_files([WHEEL_PINS, pyodide_folder() / "package.json"])


def wheel(name: str) -> Path:
    return next(cached_folder("wheels", digest_files([WHEEL_PINS]), _download).glob(f"{name}-*.whl"))


def _download(folder: Path) -> None:
    log.info("Downloading NumPy and the other wheels for the browser (once, 8 MB)")
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--require-hashes", *_BROWSER]
    result = subprocess.run(
        [*command, "-r", str(WHEEL_PINS), "-d", str(folder)], capture_output=True, text=True, errors="replace"
    )
    if result.returncode:
        raise BuildError(
            f"pip could not download the browser's wheels:\n{result.stderr.strip()}\n"
            "The first build needs them. Check the network, or set PIP_INDEX_URL to your mirror, and build again."
        )


def wheel_files(*names: str) -> Files:
    """The wheels' files, less their tests and what only a compiler or a type checker reads."""
    return {
        path: content
        for name in names
        for path, content in unzip(wheel(name).read_bytes()).items()
        if not {"tests", "include", "_examples", "_pyinstaller"} & set(path.split("/"))
        and not path.endswith((".pyi", ".pxd", ".a", ".c", ".h"))
        and "_tests.cpython" not in path
        and ".dist-info/licenses/" not in path
    }


def standard_library() -> Files:
    return unzip((pyodide_folder() / "python_stdlib.zip").read_bytes())
