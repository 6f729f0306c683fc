"""Which proxy, if any, leads to a server. The Rust library follows the same rule."""

from ipaddress import ip_address
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from ._errors import RondelError


def proxy_for(url: str) -> str | None:
    """A server on this machine is reached directly, or the proxy would be sent its token."""
    parts = urlsplit(url)
    proxy = getproxies().get(parts.scheme)
    if not proxy or _is_this_machine(parts.hostname or "") or proxy_bypass(parts.netloc):
        return None
    kind, separator, _ = proxy.partition("://")
    if not separator:
        return f"http://{proxy}"
    if kind.lower() != "http":
        # The rest of it may be a password.
        raise RondelError(
            f"{parts.scheme}_proxy is a {kind}:// proxy, and only an http:// one can be used; "
            f"change it, or add {parts.hostname} to no_proxy"
        )
    return proxy


def _is_this_machine(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified
