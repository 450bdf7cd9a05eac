"""Puts the solver's kernel into the wheel, or beside its source for an editable install, if it can be compiled."""

import runpy
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class KernelHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        library = runpy.run_path(str(Path(self.root, "packaging", "kernel.py")))["build"]()
        if library is None:
            self.app.display_warning(
                "Without a C compiler the solver runs in Python, and decides fewer boards."
            )
        elif version != "editable":
            build_data["force_include"][str(library)] = library.relative_to(
                Path(self.root).resolve()
            ).as_posix()
            build_data["pure_python"] = False
            build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")
