"""Finding an address and a port to serve on."""

import ipaddress
import os
import re
import socket
from contextlib import suppress

import ifaddr

from pipworks.core.errors import PipworksError
from pipworks.core.files import make_folder, write_text
from pipworks.core.folders import data_folder
from pipworks.core.text import quoted

_USUAL_PORT = 7477
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt)"
    r"|virtual|hyper-v|vmware|wsl|vpn|wireguard|wintun|tailscale|zerotier",
    re.IGNORECASE,
)


class ListenError(PipworksError):
    pass


def listen(host: str, port: int | None) -> socket.socket:
    return _listen_anywhere(host) if port is None else _listen(host, port)


def room_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the likeliest for phones in the room first."""
    ranked = [
        (_is_virtual(adapter.nice_name, ip.nice_name), not address.is_private, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (address := ipaddress.ip_address(ip.ip)).is_loopback
        and not address.is_link_local
    ]
    if not ranked:
        raise ListenError("this machine is on no network, so --lan has no address to offer")
    return [address for *_, address in sorted(ranked, key=lambda each: each[:2])]


def _is_virtual(*names: str) -> bool:
    """On Windows an adapter's `nice_name` is its description, and its address's is its name."""
    return any(map(_VIRTUAL.search, names))


def _listen(host: str, port: int) -> socket.socket:
    try:
        # A name with addresses of both kinds, such as localhost, is served on IPv4.
        family, _, _, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        listener = socket.create_server(address, family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        is_system_error = isinstance(error, OSError) and (error.errno or 0) > 0
        cause = os.strerror(error.errno) if is_system_error else "no such host"  # type: ignore[union-attr,arg-type]
        raise ListenError(f"cannot listen on {quoted(host)}, port {port}: {cause}") from error
    # Accepted sockets inherit this. Without it each small answer can wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _listen_anywhere(host: str) -> socket.socket:
    """The last run's port if it is free, so that open tabs and bookmarks still work."""
    note, last = data_folder() / "port", _USUAL_PORT
    with suppress(OSError, ValueError):
        last = int(note.read_text()) % 65536
    try:
        listener = _listen(host, last)
    except ListenError:
        listener = _listen(host, 0)
    with suppress(OSError):
        make_folder(note.parent)
        write_text(note, [f"{listener.getsockname()[1]}\n"])
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    if address.is_unspecified:
        host = "127.0.0.1" if address.version == 4 else "::1"
    return f"http://[{host}]:{port}/" if address.version == 6 else f"http://{host}:{port}/"
