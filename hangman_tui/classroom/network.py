"""Where the host listens, and the address at which pupils find it."""

import errno
import re
import socket
from contextlib import suppress
from ipaddress import ip_address

import ifaddr

from hangman_tui.notices import ClassError, Topic

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8000
# Containers, virtual machines and tunnels have addresses that no pupil can reach.
_VIRTUAL = re.compile(r"docker|br-|bridge|veth|vbox|vmnet|virbr|virtual|tun|tap|wg|vpn", re.I)


def network_addresses() -> list[str]:
    """This computer's, the likeliest first. They are read from its interfaces; nothing is sent."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for address in (ip_address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                virtual = bool(_VIRTUAL.search(adapter.nice_name))
                ranked.append((virtual, not address.is_private, str(address)))
    return list(dict.fromkeys(address for *_rank, address in sorted(ranked)))


def listen(host: str, port: int | None) -> socket.socket:
    """With no port, on the usual one, or on any if that is taken."""
    if port is None:
        with suppress(ClassError):
            return listen(host, USUAL_PORT)
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port or 0), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ClassError(Topic.PORT_BUSY, port=port) from error
        # The message of `create_server` repeats the address in Python's notation.
        cause = str(error.strerror).partition(" (while")[0]
        raise ClassError(Topic.CANNOT_LISTEN, host=host, cause=cause) from error


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = next(iter(network_addresses()), LOOPBACK)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_loopback
