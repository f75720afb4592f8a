"""Opens the port, and serves an application on it."""

import gc
import socket
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from frontend.core.errors import FrontendError

GRACE = 5  # seconds for the requests under way, once the server is told to stop


def open_port(host: str, port: int) -> socket.socket:
    try:
        listening = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0].lower()
        raise FrontendError(f"cannot listen on {host}, port {port}: {cause}; choose another with --port") from None
    # Or an answer's body may wait 40 ms behind its head.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def address(port: socket.socket) -> str:
    host, number = port.getsockname()[:2]
    return f"http://{f'[{host}]' if ':' in host else host}:{number}/"


def run(app: FastAPI, port: socket.socket, largest: int) -> None:
    """Nothing of a request is logged, as its text is the user's."""
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        ws_max_size=largest,
        timeout_graceful_shutdown=GRACE,
    )
    config.load()
    gc.freeze()  # or a full collection would walk all that is loaded, in the middle of a request
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([port])
