"""Redacts credentials from every file and message that the suite writes."""

import base64
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from ahocorasick_rs import BytesAhoCorasick

from conformance.core.json_values import as_object, as_text, dump_json, filter_objects, get_path, parse_json
from conformance.recording.exchange import Body, SpooledBody
from conformance.recording.script import SCRIPTED_FAILURE
from conformance.spec.openapi import read_spec_text

MASK = "[redacted]"
RECORDED_HEADERS = ("content-type", "retry-after", "location", "x-request-id", SCRIPTED_FAILURE)

Span = tuple[int, int]
_MASK_BYTES = MASK.encode()
_MIN_FRAGMENT_LENGTH = 8  # A server may echo a truncated key, so a fragment of this length is redacted.
_MIN_TOKEN_LENGTH = 6
_MIN_ENCODED_LENGTH = 12
_WINDOW_BYTES = 4 << 20
_OVERLAP_BYTES = 1 << 17  # Enough for a key that is streamed one character per event.
# An item's index, or the text of a delta. It starts at the colon, as `re` is faster with a leading literal.
_DELTA = re.compile(
    rb'":(?:(?:(?<="index":)|(?<=output_index":)) ?(\d+)'
    rb'|(?:(?<="delta":)|(?<=["_]content":)|(?<="arguments":)|(?<="reasoning":)|(?<="refusal":)|(?<="text":))'
    rb' ?"([^"\\]*(?:\\.[^"\\]*)*)")'
)
_SECRET_NAME = re.compile(r"auth|key|token|secret|cookie|passw|credential|signature|^(sig|code|jwt)$", re.IGNORECASE)
_CREDENTIAL_PATTERN = re.compile(
    r"\b(?:sk|xai|gsk|ghp|gho|ghu|ghs|github_pat|glpat|xox[abp])[-_][\w*.-]{12,}"
    r"|\beyJ[\w-]{10,}\.[\w.-]+|(Bearer )[\w.~+/=-]{12,}"
    r'|((?:authorization|api[_-]?key|access_token|password|secret)\\?": ?\\?")[^"\\]+',
    re.IGNORECASE,
)
# Every match of _CREDENTIAL_PATTERN contains one of these literals, which are much faster to search for.
_CREDENTIAL_PREFILTER = BytesAhoCorasick(
    [
        *(b"sk-", b"sk_", b"xai", b"ghp", b"gho", b"ghu", b"ghs", b"github_pat", b"glpat", b"xox", b"eyj", b"bearer "),
        *(b"authorization", b"apikey", b"api_key", b"api-key", b"access_token", b"password", b"secret"),
    ]
)
_KEY_HEADERS = ("authorization", "api-key", "x-api-key")
_BEFORE_ECHOED_KEY = re.compile(rb"(?:(?i:bearer |key[:=] ?|token[:=] ?|provided: ?)'?|\.\.\.|\*\*\*|\xe2\x80\xa6)\Z")
_ELISION_MARKS = (b"...", b"***", "…".encode())
# Natural language, as opposed to random characters: one letter case, at most 14 letters, no five consonants in a row.
_NATURAL_WORD = re.compile(rb"(?!.*(?i:[^aeiouy]{5}))(?:[A-Za-z][a-z]{2,13}|[A-Z]{3,14})")
_NON_NUMERIC = re.compile(rb"[^\d\s.,:+-]")
_WORD = re.compile(rb"\w+|$")
_MODEL = re.compile(rb'"model"\s*:\s*"([^"]{1,200})"')


class Redactor:
    """Redacts known credentials.

    Redaction must not change a verdict, so numbers, the spec's terms, model names and natural words are preserved.
    """

    def __init__(
        self, keys: Iterable[str] = (), tokens: Iterable[str] = (), *, request: bytes = b"", model_names: str = ""
    ) -> None:
        """Redact `keys` even in fragments, and `tokens` (such as cookies, which contain plain text) only in full.

        A fragment that also occurs in `request` or in `model_names` is not redacted.
        """
        self._request = request
        self._model_names = model_names.encode(errors="replace")
        self._keys = {key.encode(errors="replace") for key in keys if key}
        candidates = {token.encode(errors="replace") for token in tokens if len(token) >= _MIN_TOKEN_LENGTH}
        self._tokens = {token for token in candidates - self._keys - {_MASK_BYTES} if not self._is_protocol_term(token)}

    def __bool__(self) -> bool:
        return bool(self._keys or self._tokens)

    def has_key(self, key: str) -> bool:
        return key.encode(errors="replace") in self._keys

    def contains_key(self, data: bytes, min_length: int) -> bool:
        """Return whether `data` contains a whole key of at least `min_length` bytes."""
        return any(len(key) >= min_length and key in data for key in self._keys)

    def copy_with_keys(self, keys: Iterable[str]) -> Redactor:
        """Return a copy that also redacts `keys`."""
        all_keys = [*map(bytes.decode, self._keys), *keys]
        tokens = map(bytes.decode, self._tokens)
        return Redactor(all_keys, tokens, request=self._request, model_names=self._model_names.decode())

    def redact_text(self, text: str) -> str:
        """Return `text` with each credential replaced by `MASK`."""
        return self.redact_bytes(text.encode(errors="replace")).decode(errors="replace")

    def redact_bytes(self, data: bytes) -> bytes:
        """Return `data` with each credential replaced by `MASK`."""
        return _apply_edits(data, [(span, _MASK_BYTES) for span in self._find_spans(data)]) if self else data

    def redact_response(self, status: int | None, body: Body) -> Body:
        """Redact a response's `body`. With an error `status`, also redact unknown keys, such as a gateway's own."""
        redacted = self.redact_body(body)
        if (status or 0) >= 400 and len(error := redacted.read_prefix(_WINDOW_BYTES)) < _WINDOW_BYTES:
            return Body.from_bytes(Redactor(tokens=find_suspected_credentials(error)).redact_bytes(error))
        return redacted

    def redact_body(self, body: Body) -> Body:
        """Redact `body`, including keys that span several deltas. A large body is redacted once, on first read."""
        if not self:
            return body
        if len(data := body.read_prefix(_WINDOW_BYTES)) < _WINDOW_BYTES:
            return Body.from_bytes(self._redact_stream(data))

        @cache
        def redact_to_spool() -> SpooledBody:
            spool = SpooledBody()
            for chunk in self._redact_chunks(body.chunks()):
                spool.append_chunk(chunk)
            return spool

        return Body(lambda: redact_to_spool().chunks())

    def _redact_chunks(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        buffer = b""
        for chunk in chunks:
            buffer += chunk
            if len(buffer) >= _WINDOW_BYTES:
                # The tail may contain half a key, so it is searched again with the next window.
                tail = buffer[buffer.rfind(b"\n", -2 * _OVERLAP_BYTES, -_OVERLAP_BYTES) + 1 or -_OVERLAP_BYTES :]
                redacted = self._redact_stream(buffer)
                if redacted.endswith(tail) or len(buffer) > 2 * _WINDOW_BYTES:
                    yield redacted[: -len(tail)]
                    buffer = redacted[-len(tail) :]
        yield self._redact_stream(buffer)

    def _redact_stream(self, data: bytes) -> bytes:
        """Put the mask in a key's first delta and delete the key from the others, so that the deltas still add up."""
        # A chat chunk may repeat its text in several fields, so each field of each item is joined separately.
        deltas_by_field: dict[tuple[bytes, bytes], list[Span]] = defaultdict(list)
        index = b"0"  # In a chunk with sorted keys, the index follows the delta.
        if b'"delta"' in data:
            for match in _DELTA.finditer(data):
                if match.lastindex == 1:
                    index = match[1]
                else:
                    name = data[data.rfind(b'"', 0, match.start()) + 1 : match.start()]
                    deltas_by_field[index, name].append(match.span(2))
        edits = []
        for deltas in deltas_by_field.values():
            for start, end in self._find_spans(b"".join([data[first:last] for first, last in deltas])):
                offset = 0
                for first, last in deltas:
                    if offset < end and start < offset + last - first:
                        span = first + max(start - offset, 0), min(first + end - offset, last)
                        edits.append((span, _MASK_BYTES if start >= offset else b""))
                    offset += last - first
        return self.redact_bytes(_apply_edits(data, sorted(edits)))

    def _find_spans(self, data: bytes) -> list[Span]:
        spans: list[Span] = []
        for secret in self._keys | self._tokens:
            is_word_key = secret in self._keys and len(secret) < _MIN_ENCODED_LENGTH and _NATURAL_WORD.fullmatch(secret)
            # Compiling a pattern is slow and a token is often new in each request, so a cheap test comes first.
            if secret in self._placeholder_keys:
                compile_pattern = _compile_labelled_pattern
                may_match = secret in data
            elif is_word_key or len(secret) < _MIN_FRAGMENT_LENGTH or not _NON_NUMERIC.search(secret):
                compile_pattern = _compile_word_pattern
                may_match = secret in data
            elif secret in self._keys:
                spans += self._find_fragments(secret, data)
                compile_pattern = _compile_escaped_pattern
                may_match = any(escape.search(data) for escape in _compile_escape_patterns(secret))
            else:
                compile_pattern = _compile_escaped_pattern
                may_match = max(_WORD.findall(secret), key=len) in data
            if may_match:
                spans += [match.span("key") for match in compile_pattern(secret).finditer(data)]
        return _merge_spans(spans)

    @cached_property
    def _placeholder_keys(self) -> set[bytes]:
        """Keys such as "none", which are redacted only after a label such as "key:"."""
        return {key for key in self._keys if self._is_protocol_term(key) or (len(key) < 20 and key in self._request)}

    def _is_protocol_term(self, text: bytes) -> bool:
        return text in read_spec_text() or text in self._model_names or text in self._requested_models

    @cached_property
    def _requested_models(self) -> bytes:
        return b" ".join(_MODEL.findall(self._request))

    def _find_fragments(self, key: bytes, data: bytes) -> Iterator[Span]:
        """Yield the spans of `data` that contain `key`, or a fragment of it that is not there by coincidence."""
        matches = _build_fragment_matcher(key).find_matches_as_indexes(data, overlapping=True)
        for span in _merge_spans([(start, end) for _, start, end in matches]):
            start, end = _trim_partial_escapes(data, *span)
            fragment = data[start:end]
            stripped = fragment.strip(b"-_ ")
            preceding = data[max(start - 16, 0) : start]
            is_echoed = _BEFORE_ECHOED_KEY.search(preceding) or data.startswith(_ELISION_MARKS, end)
            is_coincidence = (
                len(fragment) < _MIN_FRAGMENT_LENGTH
                or not _NON_NUMERIC.search(fragment)
                or self._is_protocol_term(stripped)
                or stripped in self._request
                or (not is_echoed and _is_word_of_key(fragment, key))
            )
            if not is_coincidence or any(form in fragment for form in _list_encodings(key) | _list_exact_forms(key)):
                yield start, end


def _is_word_of_key(fragment: bytes, key: bytes) -> bool:
    """Return whether `fragment` lies within one natural word of `key`, as "upstream" does in "sk-upstream-key".

    One more character is tolerated, because "mock-upstream" shares "k-upstream" with that key.
    """
    parts = re.findall(rb"[^\W_]+", fragment)
    max_part = max(parts, key=len, default=b"")
    words = filter(_NATURAL_WORD.fullmatch, re.findall(rb"[A-Za-z]+", key))
    return len(b"".join(parts)) <= len(max_part) + 1 and any(max_part in word for word in words)


def _merge_spans(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            start = merged[-1][0]
            end = max(merged.pop()[1], end)
        merged.append((start, end))
    return merged


def _trim_partial_escapes(data: bytes, start: int, end: int) -> Span:
    """Shrink the span `start:end` so that it splits no escape sequence, which would break the JSON in `data`."""
    if data[start - 1 : start] == b"\\" and data[start - 2 : start] != b"\\\\":
        start += 1
    return start, end - 1 if data[end - 1 : end] == b"\\" else end


def _apply_edits(data: bytes, edits: list[tuple[Span, bytes]]) -> bytes:
    segments = []
    offset = 0
    for (start, end), replacement in edits:
        segments += [data[offset:start], replacement]
        offset = end
    return b"".join([*segments, data[offset:]]) if edits else data


@lru_cache(256)
def _build_fragment_matcher(key: bytes) -> BytesAhoCorasick:
    """Build an automaton that finds every fragment of `key`, in any encoding, in one pass."""
    fragments = {
        encoding[start : start + _MIN_FRAGMENT_LENGTH]
        for encoding in _list_encodings(key)
        for start in range(len(encoding) - _MIN_FRAGMENT_LENGTH + 1)
    }
    return BytesAhoCorasick(fragments | _list_exact_forms(key))


@lru_cache(256)
def _list_encodings(key: bytes) -> set[bytes]:
    """Return `key` as it is, and encoded for JSON, URLs and base64."""
    # The base64 characters depend on the number of bytes before the key, as in "Bearer KEY".
    shifts = (0, 1, 2) if len(key) >= _MIN_ENCODED_LENGTH else ()
    in_base64 = [base64.b64encode(b" " * shift + key).rstrip(b"=")[shift and shift + 1 :] for shift in shifts]
    return {key, dump_json(key.decode())[1:-1], quote(key, safe="").encode(), quote(key).encode(), *in_base64}


@lru_cache(256)
def _list_exact_forms(key: bytes) -> set[bytes]:
    """Return the forms of `key` that are redacted only in full, because a fragment could be part of any id."""
    in_hex = key.hex().encode()
    forms = {key.lower(), key.upper(), in_hex, in_hex.upper(), key.decode().encode("utf-16-le")[:-1]}
    return forms - {key} if len(key) >= _MIN_ENCODED_LENGTH else set()


@lru_cache(256)
def _compile_escape_patterns(secret: bytes) -> list[re.Pattern[bytes]]:
    """Match an escape of any character of `secret`. Each pattern starts with a literal, which makes it fast."""
    hexadecimal, decimal = (b"|".join(form % code for code in set(secret)) for form in (b"%02x", b"%d"))
    patterns = [
        rb"\\u00(?i:%s)" % hexadecimal,
        rb"%%(?:25)?(?i:%s)" % hexadecimal,
        rb"&#(?i:x(?:%s)|%s);" % (hexadecimal, decimal),
    ]
    return list(map(re.compile, patterns + [rb"\\/"] * (b"/" in secret)))


@lru_cache(256)
def _compile_escaped_pattern(secret: bytes) -> re.Pattern[bytes]:
    """Match `secret` with any of its characters escaped as in JSON, a URL or HTML."""
    forms = (
        rf"(?:\\{{0,3}}{re.escape(chr(code))}|(?i:(?:\\{{1,2}}u00|%(?:25)?){code:02x}|&#x{code:x};)|&#{code};)"
        for code in secret
    )
    return re.compile(f"(?P<key>{''.join(forms)})".encode("latin-1"))


@lru_cache(256)
def _compile_word_pattern(secret: bytes) -> re.Pattern[bytes]:
    """Match `secret` as a whole word, except as syntax: a JSON number or member name, or a URL's scheme or host."""
    before = rb'(?:(?<![\w\\.])|(?<=\\[nrt]))(?<!":)(?<!": )(?<!://)'
    return re.compile(before + b"(?P<key>" + re.escape(secret) + rb')(?!\w|":|://)')


@lru_cache(256)
def _compile_labelled_pattern(secret: bytes) -> re.Pattern[bytes]:
    """Match `secret` only after a label such as "key:" or "Bearer"."""
    return re.compile(rb"(?i:bearer|key|token|provided)[:=]? ?'?(?<!\w)(?P<key>" + re.escape(secret) + rb")(?!\w)")


def is_credential(name: str, value: str) -> bool:
    """Return whether the `name` of a header or query parameter suggests a credential, or its `value` looks random."""
    if _SECRET_NAME.search(name):
        return True
    is_version = re.match(r"v?\d+[-.]\d+[-.]", value)
    is_mixed = re.search(r"\d", value) and re.search(r"[A-Za-z]", value)
    return not is_version and (len(value) >= 16 or (len(value) >= 10 and bool(is_mixed)) or value.startswith("sk-"))


def find_credentials(url: str, headers: Iterable[tuple[str, str]]) -> list[str]:
    """Return the values in a request's `url` and `headers` that may be credentials."""
    parts = urlsplit(url)
    credentials = [unquote(parts.username or ""), unquote(parts.password or "")]
    credentials += [segment for segment in map(unquote, parts.path.split("/")) if is_credential("", segment)]
    credentials += [value for name, value in parse_qsl(parts.query) if is_credential(name, value)]
    for name, value in headers:
        if "cookie" in name.lower():
            cookies = [pair.partition("=")[2].strip('" ') for pair in value.split(";")]
            credentials += [*{cookie, unquote(cookie)} for cookie in cookies if len(cookie) >= 12]
        elif _SECRET_NAME.search(name) and "ratelimit" not in name.lower():
            credentials += _parse_authorization(value)
    return list(filter(None, credentials))


def _parse_authorization(value: str) -> list[str]:
    """Return the token in the header `value`, and with the Basic scheme also the secret that it encodes."""
    scheme, _, token = value.strip().rpartition(" ")
    if scheme.lower() == "basic":
        with suppress(ValueError):
            user, _, password = base64.b64decode(token).decode().partition(":")
            return [token, password or user]
    return [token]


def find_api_keys(headers: Iterable[tuple[str, str]]) -> list[str]:
    """Return the API keys in `headers`."""
    return [*_parse_authorization(value) for name, value in headers if name.lower() in _KEY_HEADERS]


def find_body_credentials(request: bytes) -> list[str]:
    """Return the credentials in the body `request`, such as the token, headers and URL of an MCP tool."""
    credentials = find_suspected_credentials(request)
    if b'"headers"' in request or b'_url"' in request:
        body = parse_json(request)
        for tool in [
            *filter_objects(get_path(parent, "tools")) for parent in [body, *filter_objects(get_path(body, "input"))]
        ]:
            headers = [(name, as_text(value)) for name, value in as_object(tool.get("headers")).items()]
            with suppress(ValueError):
                credentials += find_credentials(as_text(tool.get("server_url")), headers)
            credentials += [value for _, value in headers if " " not in value and is_credential("", value)]
    return credentials


def find_suspected_credentials(data: bytes) -> list[str]:
    """Return the strings in `data` that have a credential's format, or are in a field that is named like one."""
    if not _CREDENTIAL_PREFILTER.find_matches_as_indexes(data.lower()):
        return []
    matches = _CREDENTIAL_PATTERN.finditer(data.decode(errors="replace"))
    values = (match[0][len(match[1] or match[2] or "") :].rpartition(" ")[2].rstrip(".") for match in matches)
    # A short word without a digit or a capital letter is more likely a placeholder, or prose about keys.
    return [value for value in values if re.search(r"[\dA-Z]", value[1:]) or len(value) >= 16]


def redact_suspected_credentials(text: str) -> str:
    """Redact the strings in `text` that have a credential's format, for captures whose keys are unknown."""
    if not _CREDENTIAL_PREFILTER.find_matches_as_indexes(text.lower().encode(errors="replace")):
        return text
    return _CREDENTIAL_PATTERN.sub(lambda match: f"{match[1] or match[2] or ''}{MASK}", text)


def sanitize_url(url: str) -> str:
    """Return `url` without its user info, query and fragment."""
    parts = urlsplit(url)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2], query="", fragment="").geturl()
