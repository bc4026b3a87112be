"""What making an engine can run into, in the same words for every game."""

import contextlib
from collections.abc import Iterator

from banmen.core.errors import BanmenError, SettingsError
from banmen.core.settings import whole_number

MOST_THREADS = 256
LARGEST_HASH_MB = 65_536


def checked_resources(threads: int, hash_mb: int) -> tuple[int, int]:
    return whole_number("threads", threads, 1, MOST_THREADS), whole_number("hash_mb", hash_mb, 1, LARGEST_HASH_MB)


@contextlib.contextmanager
def loading_engine(hash_mb: int) -> Iterator[None]:
    """Explain a failure to import the kernels, or to allocate the hash table."""
    try:
        yield
    except (ImportError, OSError) as error:
        raise BanmenError(f"The engine needs Numba, which cannot load here: {error}", code="no-engine") from error
    except MemoryError as error:
        raise SettingsError(f"There is not enough memory for a hash table of {hash_mb} MB.") from error
