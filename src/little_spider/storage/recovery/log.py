"""The write-ahead log, by https://sqlite.org/fileformat.html."""

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

LOG_HEADER, FRAME_HEADER = 32, 24
_MAX_PAGES = 1 << 24  # far more than a database of ours has
_MAGIC = 0x377F0682  # its lowest bit is set if the checksums are big-endian


class Frame(NamedTuple):
    """One page, as the log holds it. It `is_sound` if its checksum follows from the one before."""

    number: int
    ends_commit: bool
    salt: bytes
    page: bytes
    is_sound: bool


def log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def is_log_damaged(log: bytes) -> bool:
    """SQLite passes over a log from its first bad checksum on, without a word. That is right for
    a commit that was cut off before its last frame, and for frames left from an earlier log. It is
    not if a whole commit is passed over, or if what follows was never a frame."""
    if len(log) <= LOG_HEADER:
        return False
    if not _has_sound_header(log):
        return True
    salt, remaining = log[16:24], _frames(log, int.from_bytes(log[8:12]))
    for frame in remaining:
        if frame.salt != salt or not frame.is_sound:
            return not 0 < frame.number < _MAX_PAGES or any(
                it.ends_commit and it.salt == salt for it in (frame, *remaining)
            )
    return False


def committed_frames(log: bytes, page_size: int) -> list[Frame]:
    """Up to the end of the last commit, and so without those that are left from an earlier log."""
    frames = list(_frames(log, page_size))
    salt = log[16:24] if _has_sound_header(log) else log[LOG_HEADER + 8 : LOG_HEADER + 16]
    while frames and not (frames[-1].ends_commit and frames[-1].salt == salt):
        frames.pop()
    return frames


def _has_sound_header(log: bytes) -> bool:
    if len(log) < LOG_HEADER or int.from_bytes(log[:4]) & ~1 != _MAGIC:
        return False
    return _checksum(log, log[:24], bytes(8)) == log[24:LOG_HEADER]


def _frames(log: bytes, page_size: int) -> Iterator[Frame]:
    size, before = FRAME_HEADER + page_size, log[24:LOG_HEADER]
    for start in range(LOG_HEADER, len(log) - size + 1, size):
        number, pages_after, salt, checksum = struct.unpack_from(">II8s8s", log, start)
        page = log[start + FRAME_HEADER : start + size]
        is_sound = checksum == _checksum(log, log[start : start + 8] + page, before)
        yield Frame(number, bool(pages_after), salt, page, is_sound)
        before = checksum


def _checksum(log: bytes, data: bytes, before: bytes) -> bytes:
    first, second = struct.unpack(">II", before)
    for one, other in struct.iter_unpack(">II" if log[3] & 1 else "<II", data):
        first = first + one + second & 0xFFFFFFFF
        second = second + other + first & 0xFFFFFFFF
    return struct.pack(">II", first, second)
