"""Has glibc give freed memory back to the system. Left alone, it keeps most of every dropped index.

Both calls are needed, and other C libraries have neither. See mallopt(3) and malloc_trim(3).
"""

import ctypes
import platform

_M_MMAP_THRESHOLD = -3
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def map_large_blocks() -> None:
    """glibc otherwise raises the threshold to the largest block freed, and each thread's heap keeps those."""
    if _GLIBC:
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, 2**20)


def release_free_pages() -> None:
    """Small blocks leave gaps in the middle of the heap, which `free` never releases."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
