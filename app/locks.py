"""Taking turns with other processes. The system frees a lock when its holder dies."""

import sys

if sys.platform == "win32":  # it has no such locks

    def take(descriptor: int, *, wait: bool) -> bool:
        return True

    def release(descriptor: int) -> None: ...

else:
    import fcntl

    def take(descriptor: int, *, wait: bool) -> bool:
        """Locks an open file or folder, and says whether it could."""
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        except BlockingIOError:
            return False
        return True

    def release(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)
