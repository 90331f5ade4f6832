"""numba's cache of compiled code, made safe against damaged files and full disks.

numba trusts what it reads: an empty file stops it for good, and a few wrong bytes would be run.
So each file gains a checksum, and one that fails it is compiled again. numba has no public way to
do this, which is one reason why its version has an upper bound.
"""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

from numba.core.caching import FunctionCache, IndexDataCacheFile

from app import locks

logger = logging.getLogger(__name__)

_CHECKSUM_BYTES = sha256().digest_size


def keep_on_disk(dispatcher: Any) -> None:
    try:
        dispatcher._cache = _Cache(dispatcher.py_func)
    except RuntimeError:
        _warn_once(
            "The solver has no folder to keep its compiled code in, so it compiles at every "
            "start. Set NUMBA_CACHE_DIR to a folder that it can write to."
        )


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """So that one process compiles, and the others load what it has kept."""
    with ExitStack() as stack:
        with suppress(RuntimeError, OSError):  # there is no folder, or it cannot be locked
            folder = os.open(_Cache(keep_on_disk).cache_path, os.O_RDONLY)
            stack.callback(os.close, folder)
            locks.take(folder, wait=True)
        yield


class _Cache(FunctionCache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _CheckedFiles(self.cache_path, self._impl.filename_base, stamp)

    def save_overload(self, signature: Any, compiled: Any) -> None:
        try:
            super().save_overload(signature, compiled)
        except OSError as error:
            _warn_once(
                f"The solver cannot keep its compiled code in {self.cache_path}: "
                f"{error.strerror}. It will compile again at the next start."
            )


class _CheckedFiles(IndexDataCacheFile):  # type: ignore[misc]
    def save(self, key: Any, code: Any) -> None:
        # With its key, because a rebuilt index may name a file left for another processor.
        super().save(key, (key, code))

    def load(self, key: Any) -> Any:
        kept_for, code = super().load(key) or (None, None)
        return code if kept_for == key else None

    def _load_index(self) -> Any:
        return super()._load_index() if _is_sound(self._index_path) else {}

    def _load_data(self, name: str) -> Any:
        return super()._load_data(name) if _is_sound(self._data_path(name)) else None

    @contextmanager
    def _open_for_write(self, path: str) -> Iterator[BytesIO]:
        yield (written := BytesIO())
        with super()._open_for_write(path) as file:
            # Unpickling stops before the checksum.
            file.write(written.getvalue() + sha256(written.getvalue()).digest())


def _is_sound(path: str) -> bool:
    try:
        data = Path(path).read_bytes()
    except FileNotFoundError:
        return False
    except OSError:
        data = b""
    if sha256(data[:-_CHECKSUM_BYTES]).digest() == data[-_CHECKSUM_BYTES:]:
        return True
    _warn_once(f"{path} is damaged or unreadable, so the solver is compiling that part again.")
    return False


@cache
def _warn_once(message: str) -> None:
    logger.warning(message)
