"""Publishing to a folder."""

from pathlib import Path

from banmen.publish.errors import PublishError
from banmen.publish.ledger import LEDGER, Ledger
from banmen.publish.site import Site

# Without it GitHub Pages leaves out the files whose names begin with an underscore.
_NO_JEKYLL = {".nojekyll": b""}
_PARTIAL = ".banmen-partial"


def write_folder(site: Site, folder: Path) -> None:
    """Write the site into a new or empty folder, or over an earlier release. Files added by others stay."""
    files = _NO_JEKYLL | site.files
    try:
        present = [path for path in files if (folder / path).exists()]
        ledger = _ledger_of(folder).claiming(files, present=present, place=str(folder))
        for path, content in ({LEDGER: ledger.encoded()} | files).items():
            _write(folder, path, content)
        completed = ledger.completed(files, keep_previous=False)
        for path in ledger.files - completed.files:
            (folder / path).unlink(missing_ok=True)
        _write(folder, LEDGER, completed.encoded())
    except OSError as error:
        raise PublishError(f"Cannot write to {folder}: {error.strerror}.") from error


def _ledger_of(folder: Path) -> Ledger:
    if (folder / LEDGER).is_file():
        return Ledger.read((folder / LEDGER).read_bytes(), str(folder))
    if folder.exists() and any(entry.name != _PARTIAL for entry in folder.iterdir()):
        raise PublishError(f"{folder} holds files that Banmen did not make. Choose a new or empty folder.")
    return Ledger()


def _write(folder: Path, path: str, content: bytes) -> None:
    """All or nothing, since the folder may be being served."""
    target = folder / path
    target.parent.mkdir(parents=True, exist_ok=True)
    (folder / _PARTIAL).write_bytes(content)
    (folder / _PARTIAL).replace(target)
