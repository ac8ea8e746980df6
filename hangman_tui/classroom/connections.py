"""Accepts connections, without letting them use up the files that the rest of the host needs."""

import asyncio
import socket
import sys
from contextlib import suppress

from aiohttp import web

from hangman_tui.classroom import limits
from hangman_tui.classroom.saved_class import SavedClass

# For the teacher's screen, the stores' journals, and connections that are being refused.
_SPARE_FILES = 64


class _Refusal(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


def _raise_file_limit() -> int:
    """A Mac allows 256 open files unless a program asks for more. Gives the limit in force."""
    if sys.platform == "win32":
        return limits.OPEN_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = limits.OPEN_FILES if hard == resource.RLIM_INFINITY else min(limits.OPEN_FILES, hard)
    if 0 <= soft < wanted:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return wanted


async def accept(listener: socket.socket, server: web.Server, saved: SavedClass) -> asyncio.Server:
    """Start handing connections to the server, and refuse them while few files are left."""
    most = _raise_file_limit() - _SPARE_FILES

    def welcome() -> asyncio.Protocol:
        # Each pupil's store is an open file too.
        return server() if len(server.connections) + len(saved.pupils) < most else _Refusal()

    # asyncio takes `backlog` connections in one go, and they are counted only afterwards.
    accepting = await asyncio.get_running_loop().create_server(welcome, sock=listener, backlog=4)
    # The system's queue still needs room for a whole class that scans the code at once.
    listener.listen(socket.SOMAXCONN)
    return accepting
