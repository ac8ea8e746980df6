"""Where the host listens, and the address at which pupils find it."""

import errno
import re
import socket
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

import ifaddr

from hangman_tui.library.cleaning import printable
from hangman_tui.notices import ClassError, Topic

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
USUAL_PORT = 8000
# Containers, virtual machines and tunnels have addresses that no pupil can reach.
_VIRTUAL = re.compile(
    r"^(lo|ppp|zt|lx[cd]|cni)|docker|podman|br-|bridge|veth|vbox|vmnet|virbr|virtual"
    r"|tun|tap|wg|vpn|lynx|proton|tailscale|wireguard|zerotier|loopback",
    re.IGNORECASE,
)
# No list of virtual adapters is complete, so one that is named as real ones are comes first.
_REAL = re.compile(r"^(wl|en|eth)|wi-?fi|wireless|ethernet", re.IGNORECASE)


class Adapter(NamedTuple):
    address: str
    name: str

    def __str__(self) -> str:
        return f"{self.address} ({self.name})"

    def url(self, port: int | None) -> str:
        host = f"[{self.address}]" if ":" in self.address else self.address
        return f"http://{host}:{port}"


def adapters() -> list[Adapter]:
    """This computer's adapters, the likeliest first. Nothing is sent to find them."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = printable(adapter.nice_name)
        for address in (ip_address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                rank = bool(_VIRTUAL.search(name)), not _REAL.search(name), not address.is_private
                ranked.append((rank, Adapter(str(address), name)))
    return list(dict.fromkeys(adapter for _rank, adapter in sorted(ranked)))


def listen(host: str, port: int | None, earlier: int | None = None) -> socket.socket:
    """Open a port. None takes the usual one, and 0 the `earlier` one, or any if that is in use."""
    if not port and (preferred := USUAL_PORT if port is None else earlier):
        with suppress(ClassError):
            return listen(host, preferred)
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port or 0), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ClassError(Topic.PORT_BUSY, port=port) from error
        # The message of `create_server` repeats the address in Python's notation.
        cause = str(error.strerror).partition(" (while")[0]
        raise ClassError(Topic.CANNOT_LISTEN, host=host, cause=cause) from error


def adapters_of(listener: socket.socket) -> list[Adapter]:
    """The adapters at which it can be reached. There is always one, if only without a name."""
    host = listener.getsockname()[0]
    if ip_address(host).is_unspecified:
        return adapters() or [Adapter(LOOPBACK, "")]
    return [each for each in adapters() if each.address == host] or [Adapter(host, "")]


def is_loopback(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_loopback
