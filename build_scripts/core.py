"""The build's one door to bayes_core, which `mkdocs serve` would otherwise never import again after an edit."""

import importlib
import re
import sys
from typing import TYPE_CHECKING

from build_scripts.blame import demo_error, python_mistakes
from build_scripts.cache import digest, digest_files
from build_scripts.paths import CORE

if TYPE_CHECKING:
    from bayes_core.kit import Demo

_DEMOS = CORE / "demos"
_imported_version: str | None = None


class Core:
    """bayes_core as it is on disk now."""

    def __init__(self) -> None:
        global _imported_version
        self.version = digest_files(CORE.rglob("*.py"))
        if _imported_version not in (None, self.version):
            for name in [name for name in sys.modules if name.partition(".")[0] == "bayes_core"]:
                del sys.modules[name]
            importlib.invalidate_caches()
        _imported_version = self.version

        shared = [path for part in ("maths", "kit", "datasets") for path in (CORE / part).rglob("*.py")]
        self._library_version = digest_files([*shared, *CORE.glob("*.py")])
        self.demos: dict[str, Demo] = {}
        with python_mistakes():
            package = importlib.import_module("bayes_core.demos")
            for module in package.module_names():
                for demo in package.declared_in(module):
                    if self.demos.setdefault(demo.id, demo) is not demo:
                        raise demo_error(demo, f"the demo id '{demo.id}' is repeated")

    def demo_version(self, demo: "Demo") -> str:
        """Changes when code that this demo can reach does, and not with other chapters."""
        reached = {_DEMOS / f"{module_of(demo)}.py"}
        waiting = list(reached)
        while waiting:
            imports = re.findall(
                r"^(?:from|import) (?:bayes_core\.demos|\.).*", waiting.pop().read_text("utf-8"), re.M
            )
            named = {_DEMOS / f"{word}.py" for word in re.findall(r"\w+", " ".join(imports))}
            waiting += [path for path in named - reached if path.exists()]
            reached.update(waiting)
        return digest(self._library_version, digest_files(reached), demo.id)


def module_of(demo: "Demo") -> str:
    return demo.draw.__module__.rpartition(".")[2]
