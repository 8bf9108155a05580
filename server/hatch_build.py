"""Compiles the grid search where there is a C compiler. Without one, its Python twin serves."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension

MODULE = "crowflies.algorithms.grids._compiled"


class CompileHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        server = Path(self.root, "server")
        built = _compile(server, Path(self._scratch.name))
        if not built.exists():
            return
        inside_package = built.relative_to(self._scratch.name)
        if version == "editable":
            # A running server may have the old file mapped, so it must not be written over.
            (server / inside_package).unlink(missing_ok=True)
            (server / inside_package).write_bytes(built.read_bytes())
        else:
            build_data["force_include"][str(built)] = inside_package.as_posix()
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


def _compile(server: Path, folder: Path) -> Path:
    """Where the compiled module is, if it could be built."""
    source = server.joinpath(*MODULE.split(".")).with_suffix(".c")
    extension = Extension(MODULE, [str(source)], optional=True)
    command = Distribution({"ext_modules": [extension]}).get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(folder)
    command.ensure_finalized()
    command.run()
    return Path(command.get_ext_fullpath(MODULE))
