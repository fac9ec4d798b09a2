"""Listening on loopback."""

import errno
import gc
import socket

from pyengine.errors import InputError


def listen(port: int) -> socket.socket:
    """Connections wait here until `serve` takes them, so the address is good at once."""
    if not 0 <= port <= 65535:
        raise InputError(f"a port is a number from 0 to 65535, not {port}")
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        problem = "is already in use, perhaps by another workbench" if error.errno == errno.EADDRINUSE else "is barred"
        raise InputError(f"port {port} {problem}; give another with --port, or --port 0 for any free one") from None


def serve(door: socket.socket) -> None:
    import uvicorn

    from pyengine.workbench.app import application

    gc.set_threshold(700)  # the command line puts off collecting, which suits only a short run
    door.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # or each reply waits 40 ms between head and body
    config = uvicorn.Config(application(), log_level="warning", ws="none", timeout_graceful_shutdown=1)
    uvicorn.Server(config).run([door])
