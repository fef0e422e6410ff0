"""Which proxy an outgoing request takes."""

import urllib.request

from yarl import URL


def proxy_for(url: str) -> str | None:
    """Follows `https_proxy` and `no_proxy`. aiohttp's `trust_env` would also read .netrc, and then raise."""
    address = URL(url)
    proxy = urllib.request.getproxies().get(address.scheme)
    if not proxy or urllib.request.proxy_bypass(f"{address.host}:{address.port}"):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"
