"""The list, kept beside a site, of the files that Banmen has put there. No other file is ever replaced or deleted."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import PureWindowsPath
from typing import Self

from banmen.publish.errors import PublishError

LEDGER = "banmen-site.json"


@dataclass(frozen=True)
class Ledger:
    files: frozenset[str] = frozenset()
    """All that may be there. A file is entered before it is written, so an interrupted run leaves no stranger."""
    current: frozenset[str] = frozenset()
    """The last release that was completed."""
    previous: frozenset[str] = frozenset()

    @classmethod
    def read(cls, content: bytes, place: str) -> Self:
        try:
            data = json.loads(content)
            lists = [data[name] for name in ("files", "current", "previous")]
            if all(isinstance(paths, list) and all(map(_stays_inside, paths)) for paths in lists):
                return cls(*map(frozenset, lists))
        except (KeyError, TypeError, ValueError):
            pass
        raise PublishError(f"{LEDGER} in {place} is damaged, so Banmen cannot tell which files there are its own.")

    def encoded(self) -> bytes:
        return json.dumps({name: sorted(paths) for name, paths in vars(self).items()}, indent=1).encode()

    def claiming(self, paths: Iterable[str], *, present: Iterable[str], place: str) -> Self:
        """With `paths` entered. Refuses if one of them is `present` and not Banmen's."""
        claimed = frozenset(paths)
        if taken := sorted(claimed.intersection(present) - self.files):
            raise PublishError(f"{taken[0]} in {place} is not Banmen's, and the site needs that name. Move it away.")
        return replace(self, files=self.files | claimed)

    def completed(self, paths: Iterable[str], *, keep_previous: bool) -> Self:
        """After the release of these files. What `files` no longer lists is to be deleted first."""
        current, previous = frozenset(paths), frozenset[str]()
        if keep_previous:
            previous = self.previous if current == self.current else self.current
        return replace(self, files=current | previous, current=current, previous=previous)


def _stays_inside(path: str) -> bool:
    # Windows paths know both kinds of slash, and drives.
    parsed = PureWindowsPath(path)
    return bool(parsed.parts) and not parsed.anchor and ".." not in parsed.parts
