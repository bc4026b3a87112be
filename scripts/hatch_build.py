"""Hatch's build hook. The built page is never committed, so making a wheel builds it."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parent))

import web_build


class WebBuildHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        return [] if web_build.Npm.on_path() else [web_build.NODE_PACKAGE]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        web_build.build(web_build.Npm.on_path() or web_build.Npm.from_package(sys.executable))
        build_data["artifacts"] += [
            f"/{folder.relative_to(web_build.ROOT).as_posix()}/" for folder in web_build.OUTPUTS.values()
        ]
