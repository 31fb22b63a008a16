"""Reads the outbound proxy and the trusted TLS certificates from environment variables."""

import os
import ssl
from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.request import getproxies_environment, proxy_bypass_environment  # type: ignore[attr-defined]

import certifi
from yarl import URL

from conformance.core.errors import CannotJudge

_PROXY_VARIABLES = ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY")
_PROXY_SCHEMES = ("http", "https", "socks5", "socks5h")


def get_proxy_variables() -> list[str]:
    """Return the names of the proxy variables that are set. Their values may contain a password."""
    return sorted(name for name, value in os.environ.items() if value and name.upper() in _PROXY_VARIABLES)


def get_proxy_url(url: str) -> str | None:
    """Return the URL of the proxy for `url`, or None for a direct connection.

    httpx's `trust_env` is not used, because it does not match CIDR ranges in NO_PROXY.
    """
    target = URL(url)
    proxies = getproxies_environment()
    proxy_url = proxies.get(target.scheme) or proxies.get("all")
    if not proxy_url or _is_proxy_bypassed(target, proxies):
        return None
    if "://" not in proxy_url:
        proxy_url = f"http://{proxy_url}"
    with suppress(ValueError):
        parsed_url = URL(proxy_url)
        if parsed_url.scheme in _PROXY_SCHEMES and parsed_url.host:
            return str(parsed_url)
    raise CannotJudge(
        f"A proxy URL needs a host and one of the schemes {', '.join(_PROXY_SCHEMES)}. "
        f"Check {', '.join(get_proxy_variables())}."
    )


def _is_proxy_bypassed(target: URL, proxies: dict[str, str]) -> bool:
    for entry in map(str.strip, proxies.get("no", "").split(",")):
        with suppress(ValueError):
            if entry == "*" or ip_address(target.host or "") in ip_network(entry, strict=False):
                return True
    return bool(proxy_bypass_environment(f"{target.host}:{target.port}", proxies))


def create_ssl_context(url: str) -> ssl.SSLContext:
    """Return a context for `url` that trusts SSL_CERT_FILE and SSL_CERT_DIR, or certifi's CAs if neither is set.

    Loading CAs is slow, so a URL without TLS gets a context that trusts none.
    """
    if not url.startswith("https:"):
        return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    ca_file = os.environ.get("SSL_CERT_FILE") or None
    ca_directory = os.environ.get("SSL_CERT_DIR") or None
    if not (ca_file or ca_directory):
        ca_file = certifi.where()
    try:
        return ssl.create_default_context(cafile=ca_file, capath=ca_directory)
    except OSError as error:
        cause = "does not exist" if isinstance(error, FileNotFoundError) else "is not PEM"
        raise CannotJudge(f"The certificate file in SSL_CERT_FILE {cause}.") from None
