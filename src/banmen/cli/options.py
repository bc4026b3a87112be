"""The options by which every command that runs or tends a hall finds it."""

from pathlib import Path
from typing import Annotated

import typer

Data = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where games are kept.", show_default="your data folder")
]
