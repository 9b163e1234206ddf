"""Writes a palette PNG with ISA-L's deflate, which is many times faster than Pillow's zlib."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from isal import isal_zlib

SIGNATURE = b"\x89PNG\r\n\x1a\n"
BIT_DEPTH = 8
INDEXED_COLOUR = 3
_LEVEL, _NO_HEADER = 1, -15
_STREAM_START, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_BASE = 65521


class Band(NamedTuple):
    """Rows compressed apart from the rest, so that they can serve in another picture."""

    deflated: bytes
    checksum: int
    length: int
    weight: int

    @classmethod
    def of(cls, rows: bytearray | memoryview, overhead: int = 0) -> "Band":
        """Each of `rows` is a zero followed by palette indices."""
        packer = isal_zlib.compressobj(_LEVEL, isal_zlib.DEFLATED, _NO_HEADER)
        deflated = packer.compress(rows) + packer.flush(isal_zlib.Z_SYNC_FLUSH)
        return cls(deflated, isal_zlib.adler32(rows), len(rows), len(deflated) + overhead)


def encode(bands: Sequence[Band], width: int, height: int, palette: bytes) -> bytes:
    header = struct.pack(">IIBBBBB", width, height, BIT_DEPTH, INDEXED_COLOUR, 0, 0, 0)
    stream = (_STREAM_START, *(band.deflated for band in bands), _LAST_BLOCK, _adler32(bands))
    return b"".join(
        (
            SIGNATURE,
            *_chunk(b"IHDR", header),
            *_chunk(b"PLTE", palette),
            *_chunk(b"IDAT", b"".join(stream)),
            *_chunk(b"IEND", b""),
        )
    )


def _adler32(bands: Sequence[Band]) -> bytes:
    """The checksum of all the rows, from those of the bands."""
    low, high = 1, 0
    for band in bands:
        band_high, band_low = divmod(band.checksum, 1 << 16)
        high += band_high + band.length * (low - 1)
        low += band_low - 1
    return struct.pack(">HH", high % _ADLER_BASE, low % _ADLER_BASE)


def _chunk(kind: bytes, data: bytes) -> tuple[bytes, ...]:
    checksum = isal_zlib.crc32(data, isal_zlib.crc32(kind))
    return len(data).to_bytes(4), kind, data, checksum.to_bytes(4)
