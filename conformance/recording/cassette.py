"""Serializes exchanges as a standard VCR cassette, with the fields that VCR lacks in a synthetic header."""

import re
import zlib
from collections.abc import Iterator

import msgspec
import yaml

from conformance.core.errors import CannotJudge
from conformance.core.json_values import JsonObject
from conformance.recording.compression import decompress, detect_compression
from conformance.recording.exchange import (
    CHUNK_BYTES,
    MAX_BODY_BYTES,
    MAX_FRAME_BYTES,
    Body,
    ClientReport,
    Exchange,
    Hop,
    TerminationReason,
    Timing,
)
from conformance.recording.migrations import migrate_metadata
from conformance.recording.request_metadata import RequestMetadata, Scripted

FORMAT = 3
METADATA_HEADER = "x-kimi-conformance"
_NO_RESPONSE_STATUS = 599  # A cassette needs a status, even if no response arrived.
_INFLATE_INPUT_BYTES = 1 << 15  # zlib copies the rest of its input after each member.
_MAX_UNCOMPRESSED_BYTES = 4 << 20
_GZIP_WBITS = 16 + zlib.MAX_WBITS
# YAML forbids these characters, or reads them as line breaks, unless they are escaped. One regex would be slower.
_YAML_SPECIAL_CHARACTERS = (rb"\x7f", rb"\xc2[\x80-\x9f]", rb"\xe2\x80[\xa8\xa9]", rb"\xef(?:\xbb\xbf|\xbf[\xbe\xbf])")


class _Metadata(msgspec.Struct, omit_defaults=True):
    """The value of `METADATA_HEADER`. The fields after `answered` are those of `Exchange`, with the same names."""

    format: int = 1
    answered: bool = True
    termination_reason: TerminationReason = msgspec.field(default="complete", name="ending")
    termination_detail: str = msgspec.field(default="", name="ending_detail")
    timing: Timing | None = None
    sender: str = "application"
    hop: Hop = "front"
    probe: RequestMetadata = RequestMetadata()
    method: str = "POST"
    is_responses_api: bool = msgspec.field(default=True, name="is_of_responses")
    sent_at: float | None = None
    conversation: str = ""
    client_report: ClientReport | None = None


_EXCHANGE_FIELDS = _Metadata.__struct_fields__[2:]


class _Dumper(yaml.CSafeDumper):
    """Writes multiline strings in block style."""


_Dumper.add_representer(
    str, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)
)


def serialize_cassette(exchanges: list[Exchange]) -> bytes:
    """Return the YAML of a cassette that contains `exchanges`."""
    interactions = [_build_interaction(exchange) for exchange in exchanges]
    # Scripted conversations have megabytes of generated text. JSON is YAML too, and is faster to write.
    if any(isinstance(exchange.probe.expectation, Scripted) for exchange in exchanges) and all(
        isinstance(body, str)
        for interaction in interactions
        for body in (interaction["request"]["body"], interaction["response"]["body"]["string"])
    ):
        encoded = b'{"version": 1, "interactions": [\n%s\n]}\n' % b",\n".join(map(msgspec.json.encode, interactions))
        for pattern in _YAML_SPECIAL_CHARACTERS:
            encoded = re.sub(pattern, lambda match: b"\\u%04x" % ord(match[0].decode()), encoded)
        return encoded
    document = {"version": 1, "interactions": interactions}
    return yaml.dump(document, Dumper=_Dumper, encoding="utf-8", allow_unicode=True, sort_keys=False, width=1 << 30)


def _build_interaction(exchange: Exchange) -> JsonObject:
    answered = exchange.status is not None
    metadata = _Metadata(FORMAT, answered, **{name: getattr(exchange, name) for name in _EXCHANGE_FIELDS})
    headers = exchange.headers | {METADATA_HEADER: msgspec.json.encode(metadata).decode()}
    body = exchange.body.read_prefix(_MAX_UNCOMPRESSED_BYTES + 1)
    if len(body) > _MAX_UNCOMPRESSED_BYTES:
        compressor = zlib.compressobj(1, wbits=_GZIP_WBITS)
        body = b"".join([*map(compressor.compress, exchange.body.chunks()), compressor.flush()])
        headers["content-encoding"] = "gzip"
    return {
        "request": {
            "method": exchange.method,
            "uri": exchange.url,
            "headers": {"content-type": ["application/json"]},
            "body": _decode_if_utf8(exchange.request or b""),
        },
        # The status comes last, so that a file that is truncated is detected as damaged.
        "response": {
            "body": {"string": _decode_if_utf8(body)},
            "headers": {name: [value] for name, value in headers.items()},
            "status": {"code": exchange.status or _NO_RESPONSE_STATUS, "message": ""},
        },
    }


def _decode_if_utf8(data: bytes) -> str | bytes:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data


def restore_exchange(url: str, request: bytes | None, status: int, headers: dict[str, str], body: bytes) -> Exchange:
    """Build an exchange from stored fields. Raise ValueError if the metadata in `headers` is damaged or too new."""
    encoding = headers.pop("content-encoding", "")
    has_metadata = METADATA_HEADER in headers
    stored_metadata = msgspec.json.decode(headers.pop(METADATA_HEADER, "{}"), type=JsonObject)
    metadata = msgspec.convert(migrate_metadata(stored_metadata, body), _Metadata)
    if metadata.format > FORMAT:
        raise ValueError(f"it has format {metadata.format}, which is newer than {FORMAT}; upgrade kimi-conformance")
    content = Body.from_bytes(body) if has_metadata and not encoding else _decompress_body(body, encoding)
    fields = {name: getattr(metadata, name) for name in _EXCHANGE_FIELDS}
    return Exchange(content, request, url, status if metadata.answered else None, headers, **fields)


def _decompress_body(data: bytes, encoding: str) -> Body:
    # Recorders keep the header whether or not they decoded the body, so the bytes decide.
    if detect_compression(data) == "zstd":
        return Body.from_bytes(decompress(data, "zstd", MAX_FRAME_BYTES))
    if detect_compression(data) not in ("gzip", "deflate"):
        if encoding.lower() == "br" and isinstance(_decode_if_utf8(data), bytes):
            raise ValueError("a body is compressed with br; record it with decode_compressed_response=True")
        return Body.from_bytes(data)
    return Body(lambda: _decompress_members(data))


def _decompress_members(data: bytes) -> Iterator[bytes]:
    """Yield the content of each gzip or zlib member in `data`. A truncated member is read as far as it goes."""
    decompressor = zlib.decompressobj(32 + zlib.MAX_WBITS)
    size = 0
    for start in range(0, len(data), _INFLATE_INPUT_BYTES):
        remaining, chunk = data[start : start + _INFLATE_INPUT_BYTES], b""
        while remaining or chunk:
            if decompressor.eof:
                if not (remaining := remaining.lstrip(b"\0\r\n")):
                    break
                decompressor = zlib.decompressobj(32 + zlib.MAX_WBITS)
            try:
                chunk = decompressor.decompress(remaining, CHUNK_BYTES)
            except zlib.error as error:
                raise CannotJudge(f"a compressed body is damaged ({error})") from None
            remaining = decompressor.unused_data if decompressor.eof else decompressor.unconsumed_tail
            size += len(chunk)
            if size > MAX_BODY_BYTES:
                raise CannotJudge(f"a body unpacks past the limit of {MAX_BODY_BYTES >> 20} MiB")
            if chunk:
                yield chunk
