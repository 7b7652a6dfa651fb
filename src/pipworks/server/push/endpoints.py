"""Where the server will post. A browser names the address, so it must be a known push service's."""

import re
from collections.abc import Collection

_ADDRESS = re.compile(
    r"(?P<origin>https?://(?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::[0-9]{1,5})?)/[!$-~]*"
)
_KNOWN = re.compile(
    r"""https://(?:
        fcm\.googleapis\.com | android\.googleapis\.com | jmt17\.google\.com  # Chrome and its kin
        | updates\.push\.services\.mozilla\.com  # Firefox
        | (?:[a-z0-9-]+\.)+push\.apple\.com  # Safari
        | (?:[a-z0-9-]+\.)+notify\.windows\.com  # Edge
    )(?::443)?""",
    re.VERBOSE,
)


def allowed_origin(endpoint: str, own_services: Collection[str] = ()) -> str | None:
    """The scheme, host and port of an address that may be posted to, and None for any other."""
    origin = (address := _ADDRESS.fullmatch(endpoint)) and address["origin"]
    return origin if origin and (origin in own_services or _KNOWN.fullmatch(origin)) else None
