"""Detects and decompresses a compressed body or file, up to a size limit."""

import bz2
import gzip
import lzma
import zlib
from collections.abc import Callable
from compression import zstd
from io import BufferedIOBase, BytesIO

_OPENERS: dict[str, Callable[[BytesIO], BufferedIOBase]] = {
    "gzip": gzip.open,
    "zstd": zstd.open,
    "bzip2": bz2.open,
    "xz": lzma.open,
}
_MAGIC_NUMBERS = {
    "gzip": (b"\x1f\x8b",),
    "zstd": (b"\x28\xb5\x2f\xfd",),
    "bzip2": (b"BZh",),
    "xz": (b"\xfd7zXZ",),
    "deflate": (b"\x78\x01", b"\x78\x9c", b"\x78\xda"),
}


class DecompressionLimitError(ValueError):
    """The decompressed data exceeds the size limit."""


def detect_compression(data: bytes) -> str:
    """Return the compression format of `data` by its magic number, or "" if it is not compressed."""
    return next((name for name, prefixes in _MAGIC_NUMBERS.items() if data.startswith(prefixes)), "")


def decompress(data: bytes, encoding: str, max_bytes: int) -> bytes:
    """Decompress `data` by `encoding`, a Content-Encoding value. Raise ValueError if it is damaged or too large."""
    encoding = encoding.strip().lower()
    if encoding in ("", "identity"):
        return data
    if encoding not in _MAGIC_NUMBERS:
        raise ValueError(f"it is compressed with {encoding}, and not with gzip, deflate or zstd")
    try:
        if encoding == "deflate":
            decompressor = zlib.decompressobj()
            decompressed = decompressor.decompress(data, max_bytes + 1)
            if not decompressor.eof and len(decompressed) <= max_bytes:
                raise EOFError("the data is truncated")
            if decompressor.unused_data.strip(b"\0\r\n"):
                raise zlib.error("more data follows the end of the stream")
        else:
            with _OPENERS[encoding](BytesIO(data)) as file:
                decompressed = file.read(max_bytes + 1)
    except (OSError, EOFError, zlib.error, lzma.LZMAError, zstd.ZstdError) as error:
        raise ValueError(f"its compression is damaged ({error})") from None
    if len(decompressed) > max_bytes:
        raise DecompressionLimitError(f"it unpacks past the limit of {max_bytes >> 20} MiB")
    return decompressed
