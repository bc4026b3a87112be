"""Checks for the values that set a game up, with one wording for all games."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import TypeVar

from banmen.core.errors import SettingsError, quoted

Option = TypeVar("Option", bound=StrEnum)


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise SettingsError(f"{name} must be a whole number from {least} to {most}, not {quoted(value)}.")
    return value


def one_of(name: str, value: object, options: type[Option]) -> Option:
    for option in options:
        if isinstance(value, str) and value.lower() == option:
            return option
    raise SettingsError(f"{name} must be one of {', '.join(options)}, not {quoted(value)}.")


def refuse_unknown(settings: Mapping[str, object], known: Collection[str]) -> None:
    for name in settings:
        if name not in known:
            raise SettingsError(f"There is no setting {quoted(name)}; this game has {', '.join(known)}.")
