"""Which files go in which part, and which parts make a pack."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

from build_scripts.cache import digest, digest_files
from build_scripts.javascript import deno
from build_scripts.paths import SCRIPTS
from build_scripts.runtime import sources, trim
from build_scripts.runtime.archives import Files, archive
from build_scripts.runtime.bytecode import NO_COLUMNS, compiled
from build_scripts.runtime.check import check_demos
from build_scripts.runtime.core import core_files, is_lab_only
from build_scripts.runtime.glue import glue
from build_scripts.runtime.parts import Part, cached_part, make_part


@cache
def _recipe() -> str:
    return digest(sources.origin(), digest_files(Path(__file__).parent.glob("*.py")))


def worker() -> Part:
    entry = SCRIPTS / "python" / "worker.ts"
    options = ["--frozen", "--minify", "--platform=browser", "--external=ws", "--external=node:*"]
    key = digest(sources.origin(), digest_files(entry.parent.glob("*.ts")))
    return cached_part("worker", key, lambda: deno("bundle", *options, entry).encode())


@cache
def engine() -> list[Part]:
    return [
        cached_part("glue", _recipe(), lambda: glue().encode()),
        cached_part("wasm", _recipe(), (sources.pyodide_folder() / "pyodide.asm.wasm").read_bytes),
    ]


def packs(release: bool) -> dict[str, list[Part]]:
    core = core_files()
    for_demos = {path: content for path, content in core.items() if not is_lab_only(path)}
    for_lab = {path: content for path, content in core.items() if is_lab_only(path)}
    library = _trimmed(trim.needed_paths(for_demos))
    source = _quick_part("core", archive(for_demos))
    lesson_code = _released(for_demos, source.url, library) if release else source
    return {
        "demos": [*library, lesson_code],
        "full": [*_whole(), source, _quick_part("lab", archive(for_lab))],
        "tables": [_tables()],
    }


def _released(files: Files, key: str, library: list[Part]) -> Part:
    def checked_bytecode() -> bytes:
        content = archive(compiled("bayes_core", key, lambda: files, NO_COLUMNS))
        check_demos([*(part.content() for part in library), content])
        return content

    return cached_part("core", digest(_recipe(), key), checked_bytecode)


@lru_cache(maxsize=4)
def _quick_part(name: str, content: bytes) -> Part:
    return make_part(name, content, effort=6)


def _section(path: str) -> str:
    """NumPy's two main extensions are a part of their own, so that a reader downloads them only once."""
    if not path.startswith("numpy"):
        return "stdlib"
    return "native" if "/_multiarray_umath." in path or "/_umath_linalg." in path else "numpy"


def _library_parts(key: str, library: Callable[[], Files]) -> list[Part]:
    library = cache(library)

    def part(name: str) -> Part:
        return cached_part(
            name,
            _recipe() if name == "native" else digest(_recipe(), key),
            lambda: archive({path: content for path, content in library().items() if _section(path) == name}),
        )

    return [part("stdlib"), part("native"), part("numpy")]


@lru_cache(maxsize=1)
def _trimmed(paths: tuple[str, ...]) -> list[Part]:
    def library() -> Files:
        return {path: content for path, content in trim.lean_library().items() if path in paths}

    return _library_parts(digest(*paths), library)


@cache
def _whole() -> list[Part]:
    def files() -> Files:
        return sources.standard_library() | sources.wheel_files("numpy")

    title = "the whole library (once)"
    return _library_parts("whole", lambda: compiled(title, "whole", files, NO_COLUMNS))


@cache
def _tables() -> Part:
    def files() -> Files:
        return sources.wheel_files(*sources.TABLE_LIBRARIES)

    title = "the table readers (once)"
    return cached_part("tables", _recipe(), lambda: archive(compiled(title, "tables", files, NO_COLUMNS)))
