"""Drawing boards and reading commands."""

import unicodedata
from collections.abc import Mapping

from rich.console import Console
from rich.text import Text


class Screen:
    def __init__(self) -> None:
        self._console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)

    def say(self, text: str, style: str = "") -> None:
        self._console.print(text, style=style)

    def draw(self, board: str, styles: Mapping[str, str]) -> None:
        """`styles` maps a regular expression to the style of what it matches."""
        text = Text(f"\n{board}")
        for pattern, style in styles.items():
            text.highlight_regex(pattern, style)
        self._console.print(text)

    def ask(self, prompt: str) -> str | None:
        """The next command in lower case, or None when the player wants to leave."""
        try:
            while not (line := unicodedata.normalize("NFKC", input(f"{prompt}> ")).strip().lower()):
                pass
        except (EOFError, KeyboardInterrupt):
            print()
            return None
        return None if line in ("q", "quit", "exit") else line
