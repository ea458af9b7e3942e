"""Running the site."""

import signal
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

import uvicorn
from starlette.types import ASGIApp

from quizgen.errors import QuizgenError

_OPEN_FILES = 10_240


def listen(host: str, port: int) -> socket.socket:
    """A socket that already queues connections, so that a link works as soon as it is printed."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, UnicodeError, TypeError) as error:
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (")[0]
        raise QuizgenError(
            f"Cannot listen on {host}, port {port} ({cause}). Choose another --port or --host."
        ) from None
    # Connections inherit it. Without it, a response waits 40 ms between its head and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def local_address(listener: socket.socket) -> str:
    """Where a browser on this computer finds the site."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_loopback


def server_for(site: ASGIApp) -> uvicorn.Server:
    # There is no access log, as each path holds a secret.
    config = uvicorn.Config(
        site,
        access_log=False,
        log_level="error",
        server_header=False,
        ws="none",
        backlog=2048,
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config)


def run(site: ASGIApp, listener: socket.socket) -> None:
    """Serve until Ctrl-C, or until asked to stop."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the caller tidies up then too
    _allow_many_connections()
    with suppress(KeyboardInterrupt):
        server_for(site).run([listener])


def _allow_many_connections() -> None:
    """A class can use up the usual 256 or 1,024 open files, and the record could then not be written."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= usual < _OPEN_FILES:
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (most if 0 <= most < _OPEN_FILES else _OPEN_FILES, most)
            )
