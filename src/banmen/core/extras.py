"""The packages that only some users install."""

from importlib import import_module

from banmen.core.errors import BanmenError


def require_extra(extra: str, *modules: str, needed_for: str) -> None:
    for module in modules:
        try:
            import_module(module)
        except ImportError as error:
            advice = f'In a clone, run: pip install ".[{extra}]"'
            raise BanmenError(f"{needed_for} needs the package {module}. {advice}") from error
